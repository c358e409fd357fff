package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.LocalPatterns;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * LGBP, the binary patterns of the 40 Gabor magnitudes, and LGXP, the XOR patterns of the 40
 * phases' quarters: either, or both from one pass of the bank. Immutable and thread-safe.
 */
final class GaborCoder implements Coder {
  private final String radii;
  private final GaborBank bank;
  private final @Nullable LocalPatterns magnitudes;
  private final @Nullable LocalPatterns phases;
  private final List<Channel> channels = new ArrayList<>();

  /** Takes each code's distance to its neighbours; 0 leaves that code out. */
  GaborCoder(int magnitudeRadius, int phaseRadius) {
    radii = "magnitude-radius=" + magnitudeRadius + " phase-radius=" + phaseRadius;
    bank = GaborBank.reaching(Math.max(magnitudeRadius, phaseRadius));
    magnitudes = addChannel("LGBP", magnitudeRadius);
    phases = addChannel("LGXP", phaseRadius);
  }

  /** The mirror of a bin of 40 maps of local patterns, one for each filter. */
  static int mirror(int bin) {
    return GaborBank.mirror(bin >> 8) << 8 | LocalPatterns.mirror(bin & 0xFF);
  }

  @Override
  public List<Channel> channels() {
    return List.copyOf(channels);
  }

  @Override
  public Optional<String> identity() {
    return Pixels.identity(radii);
  }

  @Override
  public List<CodeMap> code(GrayImage face) {
    List<CodeMap> lgbp = new ArrayList<>();
    List<CodeMap> lgxp = new ArrayList<>();
    GaborResponse response = new GaborResponse(bank, magnitudes != null, phases != null);
    bank.apply(
        Pixels.padded(face),
        response,
        filter -> {
          if (magnitudes != null) {
            lgbp.add(magnitudes.atLeastCentre(response.energy));
          }
          if (phases != null) {
            lgxp.add(phases.differing(response.signs));
          }
        });
    lgbp.addAll(lgxp);
    return lgbp;
  }

  private @Nullable LocalPatterns addChannel(String name, int radius) {
    if (radius == 0) {
      return null;
    }
    channels.add(new Channel(name, GaborBank.FILTERS, 8, 1, GaborCoder::mirror));
    return bank.patterns(radius);
  }
}
