package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A 640x480 stream composed from still photos. Strangers follow each other with no gap, each
 * swaying for two seconds at 30 frames a second, and every frame has its own noise.
 */
final class Film {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 480;
  private static final int SWAY = 24;
  private static final int VISITS = 6;
  private static final int FRAMES_A_VISIT = 60;
  private static final double NOISE = 2;

  private Film() {}

  static List<GrayImage> frames() throws IOException {
    Random random = new Random(1);
    List<GrayImage> frames = new ArrayList<>();
    for (Scene scene : Scene.several(Workload.quick() ? 1 : VISITS, WIDTH + 4 * SWAY, 1)) {
      for (int t = 0; t < Workload.size(FRAMES_A_VISIT); t++) {
        int x = (int) (SWAY * (2 + Math.sin(t / 5.0)));
        int y = (int) (SWAY * (1.5 + Math.sin(t / 3.0) / 3));
        float[] greys = scene.image().crop(new Box(x, y, WIDTH, HEIGHT)).toArray();
        for (int i = 0; i < greys.length; i++) {
          greys[i] += (float) (NOISE * (random.nextFloat() - 0.5) * Math.sqrt(12));
        }
        frames.add(Scene.inBytes(GrayImage.of(WIDTH, HEIGHT, greys)));
      }
    }
    return frames;
  }
}
