package io.github.monogenic.mbc.classpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Animal Sniffer, with the signatures of Android's API 34. */
final class Android extends SignatureChecker {
  /** Android has these, but they take any arguments, so no call of them fits their signature. */
  private static final String POLYMORPHIC = ".* java\\.lang\\.invoke\\.VarHandle\\.[gs]et\\(.*";

  private Android(InputStream signatures, Set<String> bundled, Logger log) throws IOException {
    super(signatures, bundled, log);
    setSourcePath(List.of());
  }

  /** A line for each use, in these classes, of something that neither Android nor the jars have. */
  static List<String> lacks(Collection<String> classes) throws IOException {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    Logger log = new PrintWriterLogger(new PrintStream(lines, true, UTF_8));
    Set<String> bundled = new HashSet<>(classes);
    for (Path jar : Jvm.JARS) {
      new ClassListBuilder(bundled, log).process(jar.toFile());
    }
    try (InputStream signatures = Files.newInputStream(Path.of("target/android.signature"))) {
      Android android = new Android(signatures, bundled, log);
      for (String name : classes) {
        String file = "/" + name.replace('.', '/') + ".class";
        try (InputStream code = Android.class.getResourceAsStream(file)) {
          android.process(name, code);
        }
      }
    }
    return lines
        .toString(UTF_8)
        .lines()
        .filter(line -> line.contains("Undefined") && !line.matches(POLYMORPHIC))
        .toList();
  }
}
