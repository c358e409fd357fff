package io.github.monogenic.mbc.internal.quality;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.EnumSet;
import java.util.Set;

/** Judges a face by its size and exposure. */
public final class Assessment {
  private Assessment() {}

  /** The quality of a face that has been rendered at {@link Framing#STANDARD}. */
  public static Quality of(Face face, GrayImage rendered) {
    float[] pixels = rendered.toArray();
    double mean = 0;
    for (float pixel : pixels) {
      mean += pixel / pixels.length;
    }
    double[] margins = {
      Math.min(face.box().width(), face.box().height()) / 32.0, mean / 25, (255 - mean) / 25
    };
    Defect[] faults = {Defect.TOO_SMALL, Defect.TOO_DARK, Defect.TOO_BRIGHT};
    Set<Defect> defects = EnumSet.noneOf(Defect.class);
    double least = 2;
    for (int i = 0; i < margins.length; i++) {
      least = Math.min(least, Math.max(0, margins[i]));
      if (margins[i] < 1) {
        defects.add(faults[i]);
      }
    }
    return new Quality((int) (50 * least), defects);
  }
}
