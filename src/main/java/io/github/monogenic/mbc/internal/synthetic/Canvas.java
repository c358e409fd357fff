package io.github.monogenic.mbc.internal.synthetic;

import static io.github.monogenic.mbc.internal.synthetic.Noise.blend;
import static io.github.monogenic.mbc.internal.synthetic.Noise.ease;

import io.github.monogenic.mbc.image.GrayImage;

/**
 * A relief and its paint, worked in a head's coordinates and then photographed. It uses only
 * arithmetic that Java specifies to the bit, as Java2D's drawing differs between JDKs.
 */
final class Canvas {
  /** An ellipse by its centre and radii, whose ends a positive bend pulls down into an arch. */
  record Oval(double u, double v, double across, double down, double bend) {
    Oval(double u, double v, double across, double down) {
      this(u, v, across, down, 0);
    }
  }

  private interface Brush {
    /** Works a pixel whose depth inside the oval runs from 0 at the rim to 1 at the centre. */
    void apply(int pixel, float inside);
  }

  private static final float GRAIN = 6;

  private final int width;
  private final int height;
  private final Pose pose;
  private final float[] u;
  private final float[] v;
  private final float[] paint;
  private final float[] relief;

  Canvas(int width, int height, Pose pose) {
    this.width = width;
    this.height = height;
    this.pose = pose;
    u = new float[width * height];
    v = new float[u.length];
    paint = new float[u.length];
    relief = new float[u.length];
    pose.locate(width, u, v);
  }

  /** Covers everything with a wall of broad patches around a tone from 0 (black) to 1. */
  void wall(double tone, Noise patches) {
    for (int i = 0; i < paint.length; i++) {
      paint[i] = (float) tone + 0.15f * patches.smooth(0.5f * u[i], 0.4f * v[i]);
    }
  }

  /** Paints an oval, fading out over an outer share of it, the softness, from 0 to 1. */
  void fill(Oval oval, double tone, double softness) {
    float sharpness = (float) (1 / softness);
    work(
        oval,
        (i, inside) -> {
          float cover = inside * sharpness;
          paint[i] = blend(paint[i], (float) tone, cover < 1 ? ease(cover) : 1);
        });
  }

  /** Darkens an oval by a share, most at its centre. */
  void shade(Oval oval, double share) {
    work(oval, (i, inside) -> paint[i] *= 1 - (float) share * ease(inside));
  }

  /** Raises a smooth hill, or sinks a hollow. */
  void raise(Oval oval, double rise) {
    work(oval, (i, inside) -> relief[i] += (float) rise * inside * inside);
  }

  /** Mottles an oval with a pattern that moves with it, of so many spots a unit. */
  void mottle(Oval oval, Noise pattern, float spots, float share) {
    float shift = (float) oval.u();
    work(
        oval,
        (i, inside) ->
            paint[i] *= 1 + share * pattern.smooth((u[i] - shift) * spots, v[i] * spots));
  }

  /**
   * Lights the relief as a matte surface, and adds a sensor's grain.
   *
   * @param lampU how far the lamp is to the right, per unit of its distance in front
   * @param lampV the same downward
   * @param white the grey value of white paint that faces the lamp
   */
  GrayImage photograph(float lampU, float lampV, float white, Noise grain) {
    byte[] pixels = new byte[paint.length];
    float perUnit = (float) pose.span() / 2;
    float lamp = 1 + lampU * lampU + lampV * lampV;
    for (int y = 0, i = 0; y < height; y++) {
      int up = y > 0 ? width : 0;
      int down = y < height - 1 ? width : 0;
      for (int x = 0; x < width; x++, i++) {
        float du = perUnit * (relief[x < width - 1 ? i + 1 : i] - relief[x > 0 ? i - 1 : i]);
        float dv = perUnit * (relief[i + down] - relief[i - up]);
        float facing =
            (1 - du * lampU - dv * lampV) / (float) Math.sqrt(lamp * (1 + du * du + dv * dv));
        float light = 0.4f + (facing > 0 ? 0.6f * facing : 0);
        int grey = (int) (white * paint[i] * light + GRAIN * grain.at(x, y));
        pixels[i] = (byte) Math.max(0, Math.min(255, grey));
      }
    }
    return GrayImage.of(width, height, pixels);
  }

  private void work(Oval oval, Brush brush) {
    double tall = oval.down() + Math.abs(oval.bend());
    double tilt = Math.abs(pose.slope());
    double reachX = pose.span() * (oval.across() + tilt * tall);
    double reachY = pose.span() / pose.squeeze() * (tall + tilt * oval.across());
    double x = pose.xAt(oval.u(), oval.v());
    double y = pose.yAt(oval.u(), oval.v());
    int left = (int) Math.max(0, x - reachX);
    int right = (int) Math.min(width - 1, x + reachX);
    float centreU = (float) oval.u();
    float centreV = (float) oval.v();
    float perU = (float) (1 / oval.across());
    float perV = (float) (1 / oval.down());
    float bend = (float) oval.bend();
    for (int row = (int) Math.max(0, y - reachY); row < height && row <= y + reachY; row++) {
      for (int i = row * width + left; i <= row * width + right; i++) {
        float a = (u[i] - centreU) * perU;
        float b = (v[i] - centreV - bend * a * a) * perV;
        float inside = 1 - a * a - b * b;
        if (inside > 0) {
          brush.apply(i, inside);
        }
      }
    }
  }
}
