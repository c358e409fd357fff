package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.LocalPatterns;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gabor phase patterns, in one channel of 90 maps. The first 80 are local, the XOR patterns of each
 * filter's real and then imaginary sign. The last 10 are global: each scale's 8 real and then
 * imaginary signs as a byte. Immutable and thread-safe.
 */
final class HgppCoder implements Coder {
  private static final int LOCAL_MAPS = 2 * GaborBank.FILTERS;
  private static final int GLOBAL_MAPS = 2 * GaborBank.SCALES;

  private final GaborBank bank;
  private final int radius;
  private final LocalPatterns patterns;
  private final List<Channel> channels =
      List.of(new Channel("HGPP", LOCAL_MAPS + GLOBAL_MAPS, 8, 1, HgppCoder::mirror));

  HgppCoder(int radius) {
    this.radius = radius;
    this.bank = GaborBank.reaching(radius);
    this.patterns = bank.patterns(radius);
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
    List<CodeMap> maps = new ArrayList<>();
    GaborResponse response = new GaborResponse(bank, false, true);
    byte[] signs = new byte[response.signs.length];
    byte[][] global = new byte[GLOBAL_MAPS][signs.length];
    bank.apply(
        Pixels.padded(face),
        response,
        filter -> {
          for (int part = 0; part < 2; part++) {
            byte[] scale = global[filter / GaborBank.ORIENTATIONS * 2 + part];
            int bit = filter % GaborBank.ORIENTATIONS;
            for (int i = 0; i < signs.length; i++) {
              signs[i] = (byte) (response.signs[i] >> part & 1);
              scale[i] = (byte) (scale[i] | signs[i] << bit);
            }
            maps.add(patterns.differing(signs));
          }
        });
    int first = bank.padding() * (bank.width() + 1);
    for (byte[] codes : global) {
      maps.add(
          CodeMap.of(
              face.width(),
              face.height(),
              8,
              (x, y) -> codes[first + y * bank.width() + x] & 0xFF));
    }
    return maps;
  }

  private static int mirror(int bin) {
    int map = bin >> 8;
    int part = map % 2;
    if (map < LOCAL_MAPS) {
      return (2 * GaborBank.mirror(map / 2) + part) << 8 | LocalPatterns.mirror(bin & 0xFF);
    }
    int code = 0;
    for (int bit = 0; bit < GaborBank.ORIENTATIONS; bit++) {
      code |= (bin >> bit & 1) << GaborBank.mirror(bit);
    }
    // Orientation 0 becomes its conjugate, so its imaginary sign turns over.
    return map << 8 | (code ^ part);
  }
}
