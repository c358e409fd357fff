package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.LocalPatterns;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import java.util.Optional;

/** Local binary patterns of the grey values. Immutable and thread-safe. */
final class LbpCoder implements Coder {
  private final int radius;
  private final LocalPatterns patterns;
  private final List<Channel> channels =
      List.of(new Channel("LBP", 1, 8, 1, LocalPatterns::mirror));

  LbpCoder(int radius) {
    this.radius = radius;
    this.patterns =
        new LocalPatterns(
            Pixels.PADDED_WIDTH, Pixels.PADDED_HEIGHT, Pixels.PREPROCESSING.padding(), radius);
  }

  @Override
  public List<Channel> channels() {
    return channels;
  }

  @Override
  public Optional<String> identity() {
    return Pixels.identity("radius=" + radius);
  }

  @Override
  public List<CodeMap> code(GrayImage face) {
    return List.of(patterns.atLeastCentre(Pixels.padded(face).toArray()));
  }
}
