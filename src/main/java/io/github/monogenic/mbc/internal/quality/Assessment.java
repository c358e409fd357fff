package io.github.monogenic.mbc.internal.quality;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.EnumSet;
import java.util.Set;

/** Measures a face, holds each measure against its limit, and names the causes of any failure. */
public final class Assessment {
  private static final Measure[] MEASURES = Measure.values();

  /** The sum of the margins' shortfalls from the ideal at which a fit picture has no merit left. */
  private static final double MOST_SHORTFALL = MEASURES.length / 3.0;

  /** A face is turned or it is not, so this stands for a margin in the score. */
  private static final double TURNED_MARGIN = -0.5;

  private final Box box;
  private final Portrait portrait;
  private final Pose pose;
  private final Visibility visibility;
  private final Texture texture;
  private final Outlines outlines;

  private Assessment(Box box, GrayImage rendered) {
    this.box = box;
    portrait = new Portrait(rendered);
    pose = new Pose(portrait);
    visibility = new Visibility(portrait, pose);
    texture = new Texture(portrait);
    outlines = new Outlines(portrait);
  }

  /**
   * The quality of a face that has been rendered already.
   *
   * @throws IllegalArgumentException if the render is not of the size of {@link Framing#STANDARD}
   */
  public static Quality of(Face face, GrayImage rendered) {
    if (rendered.width() != Portrait.SIDE || rendered.height() != Portrait.SIDE) {
      throw new IllegalArgumentException("a " + rendered + " is not in the standard framing");
    }
    return new Assessment(face.box(), rendered).quality();
  }

  private Quality quality() {
    Set<Defect> failed = EnumSet.noneOf(Defect.class);
    double least = 1;
    double shortfall = 0;
    for (Measure measure : MEASURES) {
      double margin = measure.margin(value(measure));
      if (margin < 0) {
        failed.add(measure.defect);
      }
      least = Math.min(least, margin);
      shortfall += 1 - margin;
    }
    if (!failed.contains(Defect.TOO_DARK) && pose.isTurned()) {
      failed.add(Defect.TURNED);
      least = Math.min(least, TURNED_MARGIN);
    }
    return failed.isEmpty() ? fit(least, shortfall) : unfit(least, failed);
  }

  /** Every measure counts, so that of two frames with the same weakest one the better wins. */
  private Quality fit(double leastMargin, double shortfall) {
    double merit = pose.symmetry() * Math.max(0, 1 - shortfall / MOST_SHORTFALL);
    return new Quality((int) Math.round(50 + 50 * (leastMargin + 2 * merit) / 3), Set.of());
  }

  private Quality unfit(double leastMargin, Set<Defect> failed) {
    if (Exposure.isHazy(portrait)) {
      failed.add(Defect.LOW_CONTRAST);
    }
    if (Exposure.isLitFromOneSide(portrait)) {
      failed.add(Defect.UNEVEN_LIGHT);
    }
    return new Quality((int) Math.min(49, 50 + 50 * leastMargin), Causes.among(failed));
  }

  private double value(Measure measure) {
    return switch (measure) {
      case SIZE -> Math.min(box.width(), box.height());
      case SHARPNESS -> Detail.sharpness(portrait);
      case STEADINESS -> Detail.steadiness(portrait);
      case LEVEL -> portrait.level;
      case SATURATION -> Exposure.saturation(portrait);
      case DYNAMIC_RANGE -> Exposure.dynamicRange(portrait);
      case SHADOW -> Exposure.shadow(portrait);
      case EYE_LIGHT -> visibility.eyeLight();
      case EYE_DETAIL -> visibility.eyeDetail();
      case EYE_TEXTURE -> visibility.eyeTexture();
      case LIP_LINE -> visibility.lipLine();
      case LIP_CONTRAST -> visibility.lipContrast();
      case MOUTH_DETAIL -> visibility.mouthDetail();
      case MOUTH_TEXTURE -> visibility.mouthTexture();
      case BLANK -> Overlays.blank(portrait);
      case STRAIGHT_EDGE -> Overlays.straightEdge(portrait);
      case SOFT_STRAIGHT_EDGE -> Overlays.softStraightEdge(portrait);
      case OUTLINES -> outlines.length();
      case INNER_OUTLINES -> outlines.lengthWithin(pose);
      case REPETITION -> Repetition.of(portrait);
      case CHEEK_DETAIL -> visibility.cheekDetail();
      case TEXTURE -> texture.overall();
      case TEXTURED_PATCH -> texture.densestPatch();
      case NOISE -> Detail.noise(portrait);
      case LIKENESS -> pose.likeness;
    };
  }
}
