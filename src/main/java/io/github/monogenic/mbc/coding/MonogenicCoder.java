package io.github.monogenic.mbc.coding;

import static io.github.monogenic.mbc.core.MonogenicMaps.FX_NEGATIVE;
import static io.github.monogenic.mbc.core.MonogenicMaps.FY_NEGATIVE;
import static io.github.monogenic.mbc.core.MonogenicMaps.F_NEGATIVE;

import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.core.Padding;
import io.github.monogenic.mbc.internal.core.Responses;
import io.github.monogenic.mbc.internal.core.Transform;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Monogenic binary codes (Eq. 13 to 20): a channel for each chosen component, in the order A, P, O,
 * with a map for each scale.
 *
 * <p>Immutable and thread-safe. Nearly all of its time is {@link MonogenicFilter}'s.
 */
public final class MonogenicCoder implements Coder {
  private final int width;
  private final int height;
  private final FilterBank bank;
  private final Map<Component, Double> weights;
  private final Preprocessing preprocessing;
  private final Transform transform;
  private final CodeRules rules;
  private final int unreadRows;
  private final LocalPatterns amplitudePatterns;
  private final LocalPatterns anglePatterns;
  private final Map<Component, Channel> channels = new EnumMap<>(Component.class);

  /**
   * A coder for faces of one size, with the paper's radii of 3 and 4 and its intensity bits.
   *
   * @param weights the components to code, and each one's share of a fused score
   */
  public MonogenicCoder(
      int width,
      int height,
      Preprocessing preprocessing,
      FilterBank bank,
      Map<Component, Double> weights) {
    this(
        width,
        height,
        preprocessing,
        bank,
        Transform.after(preprocessing, bank, width, height),
        new CodeRules(3, 4, true, false),
        weights);
  }

  private MonogenicCoder(
      int width,
      int height,
      Preprocessing preprocessing,
      FilterBank bank,
      Transform transform,
      CodeRules rules,
      Map<Component, Double> weights) {
    this.width = width;
    this.height = height;
    this.bank = bank;
    this.weights = Map.copyOf(weights);
    int padding = preprocessing.padding();
    int columns = width + 2 * padding;
    this.preprocessing = preprocessing;
    this.rules = rules;
    this.transform = transform;
    int read = Math.min(padding, Math.max(rules.amplitudeRadius(), rules.angleRadius()));
    this.unreadRows = padding - read;
    this.amplitudePatterns =
        new LocalPatterns(columns, height + 2 * read, padding, read, rules.amplitudeRadius());
    this.anglePatterns =
        new LocalPatterns(columns, height + 2 * read, padding, read, rules.angleRadius());
    weights.forEach(
        (component, weight) -> channels.put(component, channel(component, bank, rules, weight)));
  }

  /** The same, with the distance to MBC-A's neighbours and to MBC-P's and MBC-O's: 1 to 32. */
  public MonogenicCoder radii(int amplitude, int angle) {
    return with(new CodeRules(amplitude, angle, rules.intensityBits(), rules.splitAmplitude()));
  }

  /** The same, with or without the signs of fx and fy in bits 9 and 8 (Eq. 17). */
  public MonogenicCoder intensityBits(boolean kept) {
    return with(
        new CodeRules(rules.amplitudeRadius(), rules.angleRadius(), kept, rules.splitAmplitude()));
  }

  /** The same, with MBC-A coding f, fx and fy in place of the amplitude, or not. */
  public MonogenicCoder splitAmplitude(boolean split) {
    return with(
        new CodeRules(rules.amplitudeRadius(), rules.angleRadius(), rules.intensityBits(), split));
  }

  private MonogenicCoder with(CodeRules changed) {
    return new MonogenicCoder(width, height, preprocessing, bank, transform, changed, weights);
  }

  /** Refuses a grid that has more regions than the code maps have pixels. */
  public void requireRoomFor(Grid grid) {
    amplitudePatterns.requireRoomFor(grid);
    anglePatterns.requireRoomFor(grid);
  }

  @Override
  public List<Channel> channels() {
    return List.copyOf(channels.values());
  }

  @Override
  public List<CodeMap> code(GrayImage face) {
    int padding = preprocessing.padding();
    transform.requireSize(face.width() + 2 * padding, face.height() + 2 * padding);
    Coding coding = new Coding();
    transform.apply(Padding.apply(preprocessing, face), unreadRows, coding::addScale);
    return coding.maps.values().stream().flatMap(List::stream).toList();
  }

  /** One face's maps so far, and the arrays that all of them are made in. */
  private final class Coding {
    final Map<Component, List<CodeMap>> maps = new EnumMap<>(Component.class);
    private final byte[] signs = new byte[anglePatterns.pixels()];
    private final byte[] patterns = new byte[signs.length];

    void addScale(Responses scale) {
      scale.signs(signs);
      for (Component component : channels.keySet()) {
        maps.computeIfAbsent(component, first -> new ArrayList<>()).addAll(code(component, scale));
      }
    }

    private List<CodeMap> code(Component component, Responses scale) {
      return switch (component) {
        case AMPLITUDE ->
            rules.splitAmplitude()
                ? Stream.of(scale.f(), scale.fx(), scale.fy())
                    .map(response -> ranks(scale.inGreyLevels(response)))
                    .toList()
                : List.of(ranks(scale.energy()));
        case PHASE -> List.of(quarters(F_NEGATIVE | FX_NEGATIVE));
        case ORIENTATION -> List.of(quarters(FX_NEGATIVE | FY_NEGATIVE));
      };
    }

    private CodeMap ranks(float[] values) {
      return amplitudePatterns.map(
          amplitudePatterns.comparisons(values, patterns), rules.bits(), signs);
    }

    private CodeMap quarters(int signsOfAQuarter) {
      return anglePatterns.map(
          anglePatterns.differences(signs, signsOfAQuarter, patterns), rules.bits(), signs);
    }
  }

  /**
   * A mirror negates fx, which turns over its sign bit and, where fx is coded, every comparison.
   */
  private static Channel channel(
      Component component, FilterBank bank, CodeRules rules, double weight) {
    boolean split = component == Component.AMPLITUDE && rules.splitAmplitude();
    int bits = rules.bits();
    int sign = rules.intensityBits() ? FX_NEGATIVE << 8 : 0;
    return new Channel(
        "MBC-" + component.name().charAt(0),
        bank.scales() * (split ? 3 : 1),
        bits,
        weight,
        bin -> LocalPatterns.mirror(bin) ^ sign ^ (split && (bin >> bits) % 3 == 1 ? 0xFF : 0));
  }
}
