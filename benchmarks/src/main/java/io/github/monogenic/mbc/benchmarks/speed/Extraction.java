package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jtransforms.fft.FloatFFT_2D;

/** From a crop of the right size to a template. */
final class Extraction {
  static final String PAPER = "paper";
  static final String FIRST_STAGE = "first-stage";
  static final String LGB_XP = "LGB&XP";

  private static final int SIDE = 128;

  private Extraction() {}

  static Callable<?> of(String name) throws IOException {
    Mbc mbc = recognizer(name);
    return Rotation.over(
        Workload.probes().stream().map(face -> Face.ofCrop(face.render(mbc.framing()))).toList(),
        mbc::extract);
  }

  /**
   * By a method's label, a baseline's constant, a size such as 64x64 or 64x64,unpadded, or one of
   * the names here.
   */
  static Mbc recognizer(String name) {
    if (name.equals(PAPER)) {
      return Mbc.paper();
    }
    if (name.equals(FIRST_STAGE)) {
      return Workload.firstStage();
    }
    if (name.equals(LGB_XP)) {
      return trained(LocalBaseline.LGBP_AND_LGXP.build());
    }
    if (Character.isUpperCase(name.charAt(0))) {
      return LocalBaseline.valueOf(name).build();
    }
    if (Character.isDigit(name.charAt(0))) {
      String[] words = name.split("[x,]", 3);
      MbcBuilder sized = Mbc.builder().size(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
      return (words.length > 2 ? sized.set(Setting.PADDING, 0) : sized).build();
    }
    Mbc mbc = Mbc.builder().method(Method.named(name)).build();
    return mbc.needsTraining() ? trained(mbc) : mbc;
  }

  /** The yardstick for extraction: six 128x128 complex transforms by JTransforms. */
  static Callable<?> sixTransforms() throws IOException {
    FloatFFT_2D plan = new FloatFFT_2D(SIDE, SIDE);
    float[] buffer = new float[2 * SIDE * SIDE];
    return Rotation.over(
        Workload.probes().stream()
            .map(face -> face.render(Framing.STANDARD).resize(2 * SIDE, SIDE).toArray())
            .toList(),
        values -> {
          System.arraycopy(values, 0, buffer, 0, buffer.length);
          plan.complexForward(buffer);
          for (int i = 0; i < 5; i++) {
            plan.complexInverse(buffer, false);
          }
          return buffer;
        });
  }

  private static Mbc trained(Mbc mbc) {
    return mbc.using(Workers.allCores()).train(Workload.smallTraining());
  }
}
