package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Faults.box;
import static io.github.monogenic.mbc.Faults.flat;
import static io.github.monogenic.mbc.Faults.oval;

import io.github.monogenic.mbc.Faults.Shape;
import io.github.monogenic.mbc.image.GrayImage;
import java.awt.geom.Line2D;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One fault of a kind, with a place, size, material and strength that a seed chooses. Every second
 * seed gives one that lies a little differently on each picture, as a real cover does.
 */
final class RandomFault {
  enum Kind {
    MASK,
    SCARF,
    HAT,
    HOOD,
    HEADBAND,
    HAND,
    PHONE,
    LENSES,
    SPECTACLES,
    STICKER,
    BACKDROP,
    FENCE,
    DOTS,
    TEXT,
    STAMP,
    GUILLOCHE,
    SCRATCHES,
    DROPS,
    DIRT,
    GRAIN,
    SHADOWS,
    VIGNETTE
  }

  private static final Shape ALL = (x, y) -> true;

  private final Random random;
  private final boolean loose;
  private final Layer layer;

  private record Layer(Shape shape, DoubleBinaryOperator paint, double opacity) {}

  @SuppressWarnings("EnumOrdinal") // It only varies the seed. Add new kinds at the end.
  RandomFault(Kind kind, int seed) {
    random = new Random(new Random(100L * seed + kind.ordinal()).nextLong());
    loose = seed % 2 == 1;
    layer = layer(kind);
  }

  /** Spoils a crop, which has a number to set it apart from the others. */
  GrayImage apply(GrayImage face, int picture) {
    Random own = new Random(new Random(picture).nextLong());
    double slack = loose ? 1 : 0;
    double dx = slack * own.nextDouble(-3, 3);
    double dy = slack * own.nextDouble(-3, 3);
    double turn = slack * own.nextDouble(-0.04, 0.04);
    double scale = 1 + slack * own.nextDouble(-0.03, 0.03);
    DoubleBinaryOperator u = (x, y) -> 56 + dx + scale * (x - 56) + turn * (y - 56);
    DoubleBinaryOperator v = (x, y) -> 56 + dy + scale * (y - 56) - turn * (x - 56);
    return Faults.overprint(
            (x, y) -> layer.shape.contains(u.applyAsDouble(x, y), v.applyAsDouble(x, y)),
            (x, y) -> layer.paint.applyAsDouble(u.applyAsDouble(x, y), v.applyAsDouble(x, y)),
            layer.opacity)
        .apply(face);
  }

  private Layer layer(Kind kind) {
    return switch (kind) {
      case MASK -> cover(Faults.mask(in(50, 68)));
      case SCARF -> cover(Faults.scarf(in(66, 100)));
      case HAT -> cover(Faults.hat(in(14, 32)));
      case HOOD -> cover(outside(oval(56, 62, in(38, 50), in(46, 58))));
      case HEADBAND -> cover(box(-9, in(0, 8), 121, in(16, 26)));
      case HAND -> cover(Faults.hand(in(20, 92), in(80, 104)));
      case PHONE -> cover(turned(box(in(76, 92), in(30, 56), 130, 130), in(-20, 20)));
      case LENSES -> cover(Faults.lenses(in(16, 22), in(10, 16)));
      case SPECTACLES -> new Layer(spectacles(in(17, 22), in(11, 16)), flat(in(10, 70)), 1);
      case STICKER -> cover(oval(in(15, 97), in(10, 100), in(10, 26), in(10, 26)));
      case BACKDROP -> new Layer(outside(oval(56, 56, in(40, 50), 66)), waves(120, 80, 5, 30), 1);
      case FENCE -> print(turned(Faults.grid(in(9, 34), in(0.8, 2.5)), in(0, 90)));
      case DOTS -> print(turned(Faults.dots(in(7, 22), in(1, 3)), in(0, 90)));
      case TEXT -> print(turned(Faults.text(in(7, 20), in(0, 50), in(66, 112)), in(-40, 40)));
      case STAMP -> print(stamp(in(20, 92), in(50, 105), in(24, 44)));
      case GUILLOCHE -> print(guilloche(in(6, 16), in(2, 8), in(4, 12)));
      case SCRATCHES -> print(several(4, 16, this::scratch));
      case DROPS -> print(several(8, 40, () -> oval(in(0, 112), in(0, 112), in(1, 5), in(1, 5))));
      case DIRT -> new Layer(ALL, waves(128, 80, 6, 30), in(0.08, 0.35));
      case GRAIN -> new Layer(ALL, Faults.printed(128, 127, in(1, 2.5)), in(0.03, 0.15));
      case SHADOWS -> new Layer(below(128, waves(128, 80, 14, 50)), flat(0), in(0.15, 0.5));
      case VIGNETTE -> new Layer(outside(oval(56, 56, in(44, 62), in(48, 66))), flat(0), in(.3, 1));
    };
  }

  private Layer cover(Shape shape) {
    double grey = in(30, 220);
    DoubleBinaryOperator paint =
        switch (random.nextInt(5)) {
          case 0 -> flat(grey);
          case 1 -> Faults.shaded(grey);
          case 2 -> Faults.folded(grey);
          case 3 -> Faults.printed(grey, in(8, 60), in(1, 6));
          default -> waves(grey, in(6, 40), 5, 30);
        };
    return new Layer(shape, paint, 1);
  }

  private Layer print(Shape shape) {
    return new Layer(shape, flat(random.nextBoolean() ? 255 : 0), in(0.1, 0.7));
  }

  /** A mottle of waves in all directions, with lengths between two limits. */
  private DoubleBinaryOperator waves(double grey, double deviation, double least, double most) {
    double[][] waves = new double[24][];
    for (int i = 0; i < waves.length; i++) {
      double frequency = 2 * Math.PI / in(least, most);
      double angle = in(0, Math.PI);
      waves[i] = new double[] {frequency * Math.cos(angle), frequency * Math.sin(angle), in(0, 7)};
    }
    return (x, y) -> {
      double sum = 0;
      for (double[] wave : waves) {
        sum += Math.sin(wave[0] * x + wave[1] * y + wave[2]);
      }
      return grey + deviation * sum / Math.sqrt(waves.length / 2.0);
    };
  }

  private Shape spectacles(double across, double down) {
    double rim = in(1.5, 4);
    Shape frame = Faults.lenses(across, down);
    Shape glass = oval(31, 38, across - rim, down - rim).or(oval(81, 38, across - rim, down - rim));
    return (x, y) -> frame.contains(x, y) && !glass.contains(x, y);
  }

  /** Two rings with letters between them. */
  private static Shape stamp(double centreX, double centreY, double radius) {
    Shape letters = Faults.text(7, 0, 7);
    return (x, y) -> {
      double depth = radius - Math.hypot(x - centreX, y - centreY);
      double along = radius * (Math.atan2(y - centreY, x - centreX) + Math.PI);
      return Math.abs(depth) < 1 || Math.abs(depth - 13) < 1 || letters.contains(along, depth - 3);
    };
  }

  private static Shape guilloche(double period, double swing, double length) {
    return (x, y) -> (y + 200 + swing * Math.sin(x / length + y / 23)) % period < 1.1;
  }

  private Shape scratch() {
    Line2D line = new Line2D.Double(in(0, 112), in(0, 112), in(0, 112), in(0, 112));
    return (x, y) -> line.ptSegDistSq(x, y) < 0.4;
  }

  private Shape several(int least, int most, Supplier<Shape> one) {
    return Stream.generate(one).limit(random.nextInt(least, most)).reduce(Shape::or).orElseThrow();
  }

  private static Shape turned(Shape shape, double degrees) {
    double sin = Math.sin(Math.toRadians(degrees));
    double cos = Math.cos(Math.toRadians(degrees));
    return (x, y) ->
        shape.contains(56 + (x - 56) * cos + (y - 56) * sin, 56 + (y - 56) * cos - (x - 56) * sin);
  }

  private static Shape outside(Shape shape) {
    return (x, y) -> !shape.contains(x, y);
  }

  private static Shape below(double level, DoubleBinaryOperator value) {
    return (x, y) -> value.applyAsDouble(x, y) < level;
  }

  private double in(double least, double most) {
    return random.nextDouble(least, most);
  }
}
