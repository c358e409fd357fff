package io.github.monogenic.mbc.classpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar's files by name, and what is wrong with shipping them. */
record Jar(Map<String, byte[]> files) {
  static final String NOTICES = "META-INF/THIRD-PARTY.txt";

  private static final String OURS = "io.github.monogenic.mbc.";
  private static final String SHADED = OURS + "internal.shaded.";
  private static final Set<String> PERMISSIVE =
      Set.of("Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "MIT");
  private static final Pattern LISTED = Pattern.compile("(?m)^(\\S+):\\S+:\\S+ \\((.*)\\)$");
  private static final String NATIVE_NAME = "(?i).*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe)";

  /** How ELF, Windows and Mach-O files start. */
  private static final String NATIVE_START = "(7f454c46|4d5a|c[ef]faedfe).*";

  /** The Maven group that each foreign package comes from. */
  private static final Map<String, String> GROUPS =
      Map.ofEntries(
          Map.entry("com.google.errorprone.", "com.google.errorprone"),
          Map.entry("com.google.gson.", "com.google.code.gson"),
          Map.entry("com.samskivert.", "com.samskivert"),
          Map.entry("com.twelvemonkeys.", "com.twelvemonkeys.imageio"),
          Map.entry("de.siegmar.", "de.siegmar"),
          Map.entry("me.tongfei.", "me.tongfei"),
          Map.entry("org.ejml.", "org.ejml"),
          Map.entry("org.jline.", "org.jline"),
          Map.entry("org.jspecify.", "org.jspecify"),
          Map.entry("org.jtransforms.", "com.github.wendykierp"),
          Map.entry("org.knowm.xchart.", "org.knowm.xchart"),
          Map.entry("org.visnow.", "org.visnow"),
          Map.entry("pabeles.concurrency.", "org.ejml"),
          Map.entry("picocli.", "info.picocli"),
          Map.entry(SHADED + "fastcsv.", "de.siegmar"),
          Map.entry(SHADED + "mustache.", "com.samskivert"),
          Map.entry(SHADED + "xchart.", "org.knowm.xchart"));

  static Jar read(Path jar) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    return new Jar(files);
  }

  /** A file's text, or none if it is absent. */
  String text(String name) {
    return new String(files.getOrDefault(name, new byte[0]), UTF_8);
  }

  List<String> classes() {
    return files.keySet().stream()
        .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
        .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
        .toList();
  }

  List<String> nativeFiles() {
    return files.entrySet().stream()
        .filter(file -> file.getKey().matches(NATIVE_NAME) || startsAsNativeCode(file.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The libraries and classes that the jar's notices do not put under a permissive licence. */
  List<String> unlicensed() {
    List<String> found = new ArrayList<>();
    List<String> groups = new ArrayList<>();
    LISTED
        .matcher(text(NOTICES))
        .results()
        .forEach(
            library -> {
              groups.add(library.group(1));
              if (!PERMISSIVE.contains(library.group(2))) {
                found.add(library.group());
              }
            });
    classes().stream()
        .filter(name -> !name.startsWith(OURS) || name.startsWith(SHADED))
        .filter(name -> !groups.contains(groupOf(name)))
        .forEach(found::add);
    return found;
  }

  private static String groupOf(String name) {
    return GROUPS.keySet().stream().filter(name::startsWith).map(GROUPS::get).findAny().orElse("");
  }

  private static boolean startsAsNativeCode(byte[] bytes) {
    return HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)).matches(NATIVE_START);
  }
}
