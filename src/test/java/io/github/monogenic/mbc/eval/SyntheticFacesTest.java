package io.github.monogenic.mbc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.image.Point;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SyntheticFacesTest {
  private final SyntheticFaces faces = new SyntheticFaces(1);

  @Test
  void aSeedGivesTheSamePixelsOnEveryJvm() {
    assertThat(Arrays.hashCode(faces.photo(2, 3).toArray())).isEqualTo(1516863489);
  }

  @Test
  void seedsPeopleAndShotsAllMatter() {
    assertThat(faces.crop(1, 0).toArray())
        .isEqualTo(new SyntheticFaces(1).crop(1, 0).toArray())
        .isNotEqualTo(new SyntheticFaces(2).crop(1, 0).toArray())
        .isNotEqualTo(faces.crop(0, 0).toArray())
        .isNotEqualTo(faces.crop(1, 1).toArray());
  }

  @Test
  void cropsAreListedPersonByPerson() {
    List<LabelledFace> crops = faces.crops(2, 3);
    assertThat(crops)
        .extracting(LabelledFace::person)
        .containsExactly("person-0", "person-0", "person-0", "person-1", "person-1", "person-1");
    assertThat(crops.get(5).face().render(Framing.STANDARD).toArray())
        .isEqualTo(faces.crop(1, 2).toArray());
  }

  @Test
  void theEyesAreWhereTheyAreSaidToBe() {
    for (int person = 0; person < 10; person++) {
      GrayImage photo = faces.photo(person, person);
      Eyes eyes = faces.eyes(person, person);
      for (Point eye : List.of(eyes.left(), eyes.right())) {
        int x = (int) Math.round(eye.x());
        int y = (int) Math.round(eye.y());
        assertThat(photo.at(x, y)).isLessThan(photo.at(x, y + 20) / 2);
      }
    }
  }

  @Test
  void negativeNumbersAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> faces.crop(-1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> faces.crops(-1, -1));
  }
}
