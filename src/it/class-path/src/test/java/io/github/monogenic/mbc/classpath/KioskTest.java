package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The path from bytes to a name needs only java.base, and only what Android has of it. */
class KioskTest {
  private static final Pattern FROM_A_JAR =
      Pattern.compile("^(\\S+) source: file:.*\\.jar$", Pattern.MULTILINE);

  /** Decoding, experiments with their CSV reader, and the kernels that are loaded by name. */
  private static final String NOT_FOR_ANDROID =
      ".*\\.(decode|eval|shaded)\\..*|.*\\.Vector\\w*Kernels?(\\$.*)?";

  private static String output;
  private static List<String> loaded;

  @BeforeAll
  static void runWithJavaBaseAlone(@TempDir Path folder) throws Exception {
    SyntheticFaces faces = new SyntheticFaces(1);
    for (int person = 0; person < Kiosk.PEOPLE; person++) {
      for (int shot = 0; shot < Kiosk.SHOTS; shot++) {
        Files.write(folder.resolve(Kiosk.frame(person, shot)), raw(faces.photo(person, shot)));
      }
    }
    output =
        Jvm.run(
            Kiosk.class,
            folder,
            "--limit-modules=java.base",
            "-Xlog:class+load:file=classes.txt:none");
    loaded =
        FROM_A_JAR
            .matcher(Files.readString(folder.resolve("classes.txt")))
            .results()
            .map(line -> line.group(1))
            .toList();
  }

  @Test
  void namesAMemberFromASavedGallery() {
    assertThat(output.lines()).startsWith("untrained: person 1", "trained: person 1");
  }

  @Test
  void decodingSaysWhichModuleItNeeds() {
    assertThat(output.lines())
        .last()
        .asString()
        .contains("0-0.raw", "needs the java.desktop module");
  }

  @Test
  void theLibraryUsesOnlyWhatAndroidHas() throws IOException {
    List<String> classes =
        Jar.read(Jvm.LIBRARY).classes().stream()
            .filter(name -> !name.matches(NOT_FOR_ANDROID) || loaded.contains(name))
            .toList();

    assertThat(classes).contains("io.github.monogenic.mbc.Gallery");
    assertThat(Android.lacks(classes))
        .filteredOn(
            line -> !line.matches(".*\\.GrayImage\\b.*java\\.awt\\.image\\.BufferedImage.*"))
        .isEmpty();
  }

  @Test
  void theDependenciesThatWereLoadedUseOnlyWhatAndroidHas() throws IOException {
    List<String> classes =
        loaded.stream().filter(name -> !name.startsWith("io.github.monogenic.")).toList();

    assertThat(classes).contains("org.jtransforms.fft.FloatFFT_1D", "org.ejml.data.DMatrixRMaj");
    // Unsafe serves arrays off the heap. The run shows that none is made: java.base lacks it too.
    assertThat(Android.lacks(classes))
        .filteredOn(line -> !line.matches(".*\\.LargeArray:.* sun\\.misc\\.Unsafe\\..*"))
        .isEmpty();
  }

  @Test
  void theCheckFindsWhatAndroidLacks() throws IOException {
    assertThat(Android.lacks(List.of(DesktopOnly.class.getName())))
        .anyMatch(line -> line.contains("ModuleLayer.boot()"))
        .anyMatch(line -> line.contains("Runtime.version()"))
        .noneMatch(line -> line.contains("availableProcessors"));
  }

  private static byte[] raw(GrayImage image) {
    float[] pixels = image.toArray();
    ByteBuffer bytes = ByteBuffer.allocate(8 + pixels.length);
    bytes.putInt(image.width()).putInt(image.height());
    for (float pixel : pixels) {
      bytes.put((byte) Math.round(pixel));
    }
    return bytes.array();
  }

  /**
   * Calls a class that Android lacks, refers to a method that it lacks, and calls one that it has.
   */
  static final class DesktopOnly {
    List<Object> uses() {
      Supplier<Object> version = Runtime::version;
      return List.of(ModuleLayer.boot(), version, Runtime.getRuntime().availableProcessors());
    }
  }
}
