package io.github.monogenic.mbc.internal.synthetic;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.synthetic.Canvas.Oval;
import java.util.Random;

/**
 * One shot of one synthetic person. Traits are drawn from the person's sequence of numbers and
 * moods from the shot's, so every shot must ask for the same traits in the same order.
 */
final class Portrait {
  private static final int[] SIDES = {-1, 1};
  private static final int BLEMISHES = 6;

  private final Canvas canvas;
  private final Noise person;
  private final Noise shot;
  private final Random traits;
  private final Random moods;
  private final double skin;
  private final double hair;
  private final double smile;

  /** How far a turn of the head moves a feature sideways, per unit that it is before the eyes. */
  private final double turn;

  Portrait(Canvas canvas, Noise person, Noise shot) {
    this.canvas = canvas;
    this.person = person;
    this.shot = shot;
    traits = person.sequence();
    moods = shot.sequence();
    skin = trait(0.72, 0.16);
    hair = trait(0.2, 0.12);
    smile = mood(0.2, 1);
    turn = mood(0, 0.2);
  }

  GrayImage draw() {
    canvas.wall(mood(0.5, 0.2), shot.child(0));
    head();
    eyes();
    brows();
    nose();
    mouth();
    blemishes();
    return canvas.photograph(
        (float) mood(0, 0.8), (float) mood(-0.2, 0.4), (float) mood(240, 40), shot.child(1));
  }

  private void head() {
    double u = -0.5 * turn;
    double across = trait(1.08, 0.1);
    Oval mane = new Oval(u, trait(-0.15, 0.1), across + trait(0.2, 0.08), trait(1.5, 0.12));
    Oval face = new Oval(u, 0.3, across, trait(1.5, 0.12), trait(-0.1, 0.12));
    canvas.fill(new Oval(u, 3.6, 2.4, 1.5), mood(0.35, 0.25), 0.05);
    canvas.fill(new Oval(u, 1.6, 0.68, 1), 0.7 * skin, 0.1);
    canvas.fill(mane, hair, 0.1);
    canvas.fill(face, skin, 0.1);
    canvas.fill(new Oval(u + trait(0, 0.3), trait(-1.2, 0.12), 0.95, 0.38, 0.3), hair, 0.4);
    canvas.mottle(new Oval(0, 0.3, 1.3, 1.7), person.child(-1), 7, 0.05f);
    canvas.raise(new Oval(u, 0.3, across + 0.4, 2.2), 0.8);
    canvas.shade(new Oval(0, 1.45, 0.9, 0.6, -0.4), Math.max(0, trait(0, 0.4)));
    canvas.raise(new Oval(0.1 * turn, trait(1.55, 0.08), trait(0.4, 0.1), 0.28), trait(0.06, 0.03));
    double cheekU = trait(0.58, 0.08);
    double cheekV = trait(0.52, 0.08) - 0.04 * smile;
    double cheek = trait(0.06, 0.03) + 0.02 * smile;
    for (int side : SIDES) {
      canvas.raise(new Oval(side * cheekU, cheekV, 0.4, 0.38), cheek);
    }
  }

  private void eyes() {
    double across = trait(0.22, 0.035);
    double open = trait(0.075, 0.015) + mood(0, 0.02);
    double socket = trait(0.42, 0.08);
    double iris = trait(0.16, 0.1);
    double bag = trait(0.2, 0.05);
    double gaze = mood(0, 0.03);
    for (int side : SIDES) {
      double u = side * 0.5;
      Oval hollow = new Oval(u, -0.03, across + 0.2, 0.28);
      canvas.raise(hollow, -0.07);
      canvas.shade(hollow, socket);
      canvas.shade(new Oval(u, bag, across, 0.035, -0.07), 0.12);
      canvas.fill(new Oval(u, 0, across, open), 0.85 * skin, 0.6);
      canvas.fill(new Oval(u + gaze, 0, 0.1, open + 0.015), iris, 0.4);
      canvas.shade(new Oval(u + gaze, 0, 0.06, 0.06), 0.8);
      canvas.shade(new Oval(u, -open, across + 0.03, 0.04, open), 0.75);
    }
  }

  private void brows() {
    double u = trait(0.53, 0.05);
    double v = trait(-0.33, 0.06) + mood(0, 0.04);
    double across = trait(0.34, 0.06);
    double down = trait(0.075, 0.025);
    double arch = trait(0.07, 0.05);
    for (int side : SIDES) {
      Oval brow = new Oval(side * u + 0.1 * turn, v + trait(0, 0.015), across, down, arch);
      canvas.fill(brow, hair + 0.05, 0.9);
    }
  }

  private void nose() {
    double tip = trait(0.62, 0.08);
    double wing = trait(0.17, 0.04);
    double u = 0.4 * turn + trait(0, 0.02);
    Oval bridge = new Oval(0.6 * u, tip - 0.32, trait(0.2, 0.04), 0.55);
    canvas.raise(bridge, trait(0.1, 0.03));
    canvas.shade(bridge, -0.12);
    canvas.raise(new Oval(u, tip - 0.04, wing + 0.12, 0.2), trait(0.09, 0.03));
    canvas.shade(new Oval(0.7 * u, tip + 0.13, wing + 0.14, 0.11), 0.3);
    double fold = trait(0.12, 0.08) + 0.08 * smile;
    for (int side : SIDES) {
      canvas.shade(new Oval(0.7 * u + side * 0.8 * wing, tip + 0.09, 0.085, 0.05), 0.7);
      canvas.shade(new Oval(side * (wing + 0.3), tip + 0.3, 0.07, 0.25), fold);
    }
  }

  private void mouth() {
    double u = 0.2 * turn;
    double v = trait(1.12, 0.08);
    double across = trait(0.42, 0.07) + 0.04 * smile;
    double lips = trait(0.12, 0.035);
    double bend = trait(0, 0.03) - 0.06 * smile;
    double gap = 0.035 + Math.max(0, mood(0, 0.04));
    canvas.shade(new Oval(u, v, across, lips + gap, bend), trait(0.35, 0.1));
    canvas.raise(new Oval(u, v, across, lips + 0.1), 0.03);
    canvas.shade(new Oval(u, v, across + 0.03, gap, bend), 0.7);
    canvas.shade(new Oval(u, v + lips + 0.14, 0.28, 0.07, 0.04), trait(0.15, 0.1));
  }

  private void blemishes() {
    for (int i = 0; i < BLEMISHES; i++) {
      double size = trait(0.07, 0.03);
      canvas.shade(new Oval(trait(0, 0.8), trait(0.35, 1.1), size, size), trait(0.1, 0.1));
    }
  }

  /** A value that is the person's own, within a spread of the mean. */
  private double trait(double mean, double spread) {
    return around(mean, spread, traits);
  }

  /** A value that changes from shot to shot. */
  private double mood(double mean, double spread) {
    return around(mean, spread, moods);
  }

  static double around(double mean, double spread, Random random) {
    return mean + spread * (2 * random.nextDouble() - 1);
  }
}
