package io.github.monogenic.mbc.classpath;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jars of code that {@code mvn install} gives. */
class ShippedJarsTest {
  private static final String OPTIONAL =
      "io\\.github\\.monogenic\\.mbc\\.(cli|report|baselines)\\..*";

  @ParameterizedTest
  @ValueSource(strings = {"", "-baselines", "-report", "-cli"})
  void holdsOnlyPermissiveLicencesAndNoNativeCode(String classifier) throws IOException {
    Jar jar = installed(classifier);

    assertThat(jar.classes()).isNotEmpty();
    assertThat(jar.unlicensed()).isEmpty();
    assertThat(jar.nativeFiles()).isEmpty();
    assertThat(jar.text("META-INF/LICENSE"))
        .isEqualTo(Files.readString(Path.of("../../../LICENSE")));
  }

  @Test
  void theCommandLineGivesTheTextsThatItsLicencesAskFor() throws IOException {
    assertThat(installed("-cli").text(Jar.NOTICES))
        .containsSubsequence("JTransforms", "Piotr Wendykier", "Redistributions in binary form")
        .containsSubsequence("fastcsv", "Oliver Siegmar", "Permission is hereby granted")
        .containsSubsequence("JLargeArrays", "University of Warsaw", "SUCH DAMAGE.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-cli"})
  void eachCascadeHasItsLicenceBesideIt(String classifier) throws IOException {
    Jar jar = installed(classifier);

    assertThat(jar.text("META-INF/NOTICE")).contains("Intel", ".license.txt");
    assertThat(jar.files().keySet())
        .filteredOn(name -> name.matches(".*/haarcascade_\\w+\\.bin"))
        .isNotEmpty()
        .map(name -> jar.text(name.replace(".bin", ".license.txt")))
        .allMatch(text -> text.contains("Intel License Agreement"));
  }

  @Test
  void eachClassIsInOneJarBesideTheCommandLines() throws IOException {
    List<String> library = installed("").classes();

    assertThat(library).noneMatch(name -> name.matches(OPTIONAL));
    assertThat(installed("-baselines").classes()).allMatch(name -> name.contains(".baselines."));
    assertThat(installed("-report").classes())
        .contains("io.github.monogenic.mbc.report.Report")
        .doesNotContainAnyElementsOf(library);
  }

  @Test
  void theChecksFindWhatMustNotBeShipped() {
    Jar jar =
        new Jar(
            Map.of(
                Jar.NOTICES,
                "org.jfree:jfreechart:1.5.6 (LGPL)\n".getBytes(UTF_8),
                "org/unheard/Of.class",
                new byte[0],
                "org/ejml/Unlisted.class",
                new byte[0],
                "lib/terminal.dll",
                new byte[0],
                "lib/unnamed",
                "\u007fELF".getBytes(UTF_8)));

    assertThat(jar.unlicensed())
        .containsExactlyInAnyOrder(
            "org.jfree:jfreechart:1.5.6 (LGPL)", "org.unheard.Of", "org.ejml.Unlisted");
    assertThat(jar.nativeFiles()).containsExactlyInAnyOrder("lib/terminal.dll", "lib/unnamed");
  }

  private static Jar installed(String classifier) throws IOException {
    String name = Jvm.LIBRARY.getFileName().toString().replace(".jar", classifier + ".jar");
    return Jar.read(Jvm.LIBRARY.resolveSibling(name));
  }
}
