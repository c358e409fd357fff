package io.github.monogenic.mbc.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cells.Drawings.Overlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The score alone, on crops of 50 people of the London set: neutral against smiling. */
class RealCellsTest {
  /** What about 1 pair of strangers in 100 exceeds. */
  private static final double THRESHOLD = 0.075;

  private record Passed(double members, double strangers) {}

  @Test
  void membersPassAndStrangersDoNot() throws IOException {
    Passed passed = passed(face -> face);
    assertThat(passed.members()).isEqualTo(1);
    assertThat(passed.strangers()).isLessThan(0.02);
  }

  @ParameterizedTest
  @EnumSource(names = {"GRID", "STRIPES", "DOTS"})
  void aRepeatingPatternLetsNoMoreStrangersIn(Overlay overlay) throws IOException {
    assertThat(passed(overlay).strangers()).isLessThan(0.02);
  }

  /** Left in, either of these lets nearly every stranger pass. */
  @ParameterizedTest
  @EnumSource(names = {"PATCH", "BACKDROP"})
  void theRestOfTheFaceDecides(Overlay overlay) throws IOException {
    Passed passed = passed(overlay);
    assertThat(passed.members()).isGreaterThanOrEqualTo(0.9);
    assertThat(passed.strangers()).isLessThan(0.15);
  }

  @Test
  void aFaintTextureOverBothFacesIsMostlySeenThrough() throws IOException {
    assertThat(passed(Overlay.VEIL).strangers()).isLessThan(0.2);
  }

  private static Passed passed(UnaryOperator<GrayImage> change) throws IOException {
    List<Cells> cells = new ArrayList<>();
    try (Stream<Path> files = Files.walk(RealFaces.path("spoilt/clean"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".png")).sorted().toList()) {
        GrayImage face = Face.ofCrop(GrayImage.read(file)).render(Framing.STANDARD);
        cells.add(new CellCoder().code(change.apply(face)));
      }
    }
    int people = cells.size() / 2;
    int[] passed = new int[2];
    for (int person = 0; person < people; person++) {
      CellProbe probe = CellProbe.of(cells.get(2 * person + 1));
      for (int other = 0; other < people; other++) {
        passed[other == person ? 0 : 1] += probe.score(cells.get(2 * other)) > THRESHOLD ? 1 : 0;
      }
    }
    return new Passed((double) passed[0] / people, (double) passed[1] / (people * (people - 1)));
  }
}
