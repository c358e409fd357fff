package io.github.monogenic.mbc.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import org.junit.jupiter.api.Test;

class AgreementMapTest {
  private final SyntheticFaces world = new SyntheticFaces(7);

  @Test
  void theCellsSpeakMoreForAMatchThanForAStranger() {
    Face probe = Face.ofCrop(world.crop(0, 0));

    assertThat(sum(probe, Face.ofCrop(world.crop(0, 1))))
        .isPositive()
        .isGreaterThan(sum(probe, Face.ofCrop(world.crop(1, 0))));
  }

  private static double sum(Face probe, Face reference) {
    return AgreementMap.of(probe, reference).cells().stream()
        .mapToDouble(AgreementMap.Cell::contribution)
        .sum();
  }

  @Test
  void aShiftedFaceIsFoundWhereItWent() {
    GrayImage photo = world.photo(0, 0);
    Box at = Face.ofEyes(photo, world.eyes(0, 0)).box();
    Face reference = Face.ofBox(photo, new Box(at.x(), at.y(), 112, 112));
    Face probe = Face.ofBox(photo, new Box(at.x() - 4, at.y() + 2, 112, 112));

    AgreementMap map = AgreementMap.of(probe, reference);
    assertThat(map.mirrored()).isFalse();
    assertThat(map.cells())
        .filteredOn(cell -> cell.inProbe().x() == cell.inReference().x() + 4)
        .filteredOn(cell -> cell.inProbe().y() == cell.inReference().y() - 2)
        .hasSizeGreaterThan(map.cells().size() / 2);
  }
}
