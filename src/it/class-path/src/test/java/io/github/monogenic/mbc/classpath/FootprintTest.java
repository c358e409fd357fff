package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Maven gives a project that depends on the library. */
class FootprintTest {
  @Test
  void weighsUnderFiveMegabytes() {
    assertThat(Jvm.JARS.stream().mapToLong(jar -> jar.toFile().length()).sum())
        .isBetween(1L, 4_999_999L);
  }

  @Test
  void holdsNoNativeCode() throws IOException {
    for (Path jar : Jvm.JARS) {
      assertThat(Jar.read(jar).nativeFiles()).isEmpty();
    }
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
        "org/knowm/",
        "com/samskivert/"
      })
  void holdsNoLibraryOfTheTestsOrTheCommandLine(String folder) throws IOException {
    assertThat(entries()).filteredOn(name -> name.startsWith(folder)).isEmpty();
  }

  private static List<String> entries() throws IOException {
    List<String> names = new ArrayList<>();
    for (Path jar : Jvm.JARS) {
      names.addAll(Jar.read(jar).files().keySet());
    }
    assertThat(names).contains("io/github/monogenic/mbc/Mbc.class");
    return names;
  }
}
