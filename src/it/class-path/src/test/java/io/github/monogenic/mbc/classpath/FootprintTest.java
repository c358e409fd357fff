package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Maven gives a project that depends on the library. */
class FootprintTest {
  private static final List<File> JARS =
      Arrays.stream(System.getProperty("runtime.jars").split(File.pathSeparator))
          .map(File::new)
          .toList();

  @Test
  void weighsUnderFiveMegabytes() {
    assertThat(JARS.stream().mapToLong(File::length).sum()).isBetween(1L, 4_999_999L);
  }

  @Test
  void holdsNoNativeCode() throws IOException {
    assertThat(entries())
        .filteredOn(name -> name.matches("(?i).*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe)"))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "junit/",
        "org/junit/",
        "org/hamcrest/",
        "org/assertj/",
        "com/tngtech/",
        "org/openqa/",
        "picocli/",
        "me/tongfei/",
        "org/jline/",
        "com/google/gson/",
        "org/jfree/",
        "com/samskivert/"
      })
  void holdsNoLibraryOfTheTestsOrTheCommandLine(String folder) throws IOException {
    assertThat(entries()).filteredOn(name -> name.startsWith(folder)).isEmpty();
  }

  private static List<String> entries() throws IOException {
    List<String> names = new ArrayList<>();
    for (File jar : JARS) {
      try (ZipFile zip = new ZipFile(jar)) {
        zip.stream().map(ZipEntry::getName).forEach(names::add);
      }
    }
    assertThat(names).contains("io/github/monogenic/mbc/Mbc.class");
    return names;
  }
}
