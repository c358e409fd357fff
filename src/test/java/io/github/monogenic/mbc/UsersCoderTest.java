package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static io.github.monogenic.mbc.Fixtures.people;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.LocalPatterns;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsersCoderTest {
  @TempDir Path folder;

  /** The manual's coder, which states no identity. */
  static Coder lbp(int radius) {
    LocalPatterns patterns = new LocalPatterns(112, 112, 0, radius);
    return new Coder() {
      @Override
      public List<Channel> channels() {
        return List.of(new Channel("LBP", 1, 8, 1, LocalPatterns::mirror));
      }

      @Override
      public List<CodeMap> code(GrayImage face) {
        return List.of(patterns.atLeastCentre(face.toArray()));
      }
    };
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itsFilesOpenWithItAndWithNoOther(boolean trained) throws IOException {
    Mbc untrained = Mbc.builder().coder(lbp(4)).build();
    Mbc mbc = trained ? untrained.train(people(0, 4, 4)) : untrained;
    Path file = folder.resolve("gallery");
    Path model = folder.resolve("model");
    mbc.save(model);
    for (LabelledFace face : people(0, 4, 4)) {
      Gallery.update(file, mbc, gallery -> gallery.enroll(face.person(), face.face()));
    }

    assertThat(Gallery.load(file, lbp(4)).search(face(2, 5), 1).get(0).person()).isEqualTo("p2");
    assertThat(Mbc.load(model, lbp(4)).extract(face(2, 5))).isEqualTo(mbc.extract(face(2, 5)));
    assertThat(mbc.hasThreshold()).isFalse();
    assertThatIOException()
        .isThrownBy(() -> Gallery.load(file))
        .withMessageContaining("must be supplied");
    assertThatIOException()
        .isThrownBy(() -> Mbc.load(model, lbp(2)))
        .withMessageContaining("different coder");
  }

  @Test
  void twoRadiiOfOneNameAreNotComparable() {
    Mbc two = Mbc.builder().coder(lbp(2)).build();
    Template other = Mbc.builder().coder(lbp(3)).build().extract(face(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> two.similarity(two.extract(face(0, 0)), other))
        .withMessageContaining("different coder");
    assertThatIllegalArgumentException().isThrownBy(() -> two.readTemplate(other.toBytes()));
  }

  @Test
  void aStatedIdentityDecides() {
    record Stated(Coder inner, String text) implements Coder {
      @Override
      public List<Channel> channels() {
        return inner.channels();
      }

      @Override
      public List<CodeMap> code(GrayImage face) {
        return inner.code(face);
      }

      @Override
      public Optional<String> identity() {
        return Optional.of(text);
      }
    }
    Template template = Mbc.builder().coder(new Stated(lbp(2), "a")).build().extract(face(0, 0));
    assertThat(Mbc.builder().coder(new Stated(lbp(3), "a")).build().accepts(template)).isTrue();
    assertThat(Mbc.builder().coder(new Stated(lbp(2), "b")).build().accepts(template)).isFalse();
  }

  @Test
  void itCanFindCandidatesForTheSecondStage() {
    Mbc mbc = Mbc.builder().coder(lbp(2)).secondStage(true).build();
    Mbc usual = Mbc.defaults();
    assertThat(mbc.compare(mbc.extract(face(0, 0)), mbc.extract(face(0, 1))))
        .isEqualTo(usual.compare(usual.extract(face(0, 0)), usual.extract(face(0, 1))));
  }
}
