package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.core.Transform;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns images of one size into their monogenic signal at each scale (Eq. 9), on the periodic
 * discrete Fourier transform.
 *
 * <p>Immutable and thread-safe. Making one tabulates the filters, so keep it. Applying it costs
 * half a complex 2-D FFT for the image and one and a half for each scale; sides with no prime
 * factor above 5 are quickest.
 */
public final class MonogenicFilter {
  private final Transform transform;

  /** A filter for images of this size, from 2 to 1,024 pixels a side. */
  public MonogenicFilter(FilterBank bank, int width, int height) {
    this(Transform.exact(bank, width, height));
  }

  MonogenicFilter(Transform transform) {
    this.transform = transform;
  }

  /**
   * The maps of each scale, finest first.
   *
   * @throws IllegalArgumentException if the image has another size, or is flat
   */
  public List<MonogenicMaps> apply(GrayImage image) {
    return apply(image, 0);
  }

  /** The same, without so many rows at the top and at the bottom, which saves their transforms. */
  public List<MonogenicMaps> apply(GrayImage image, int skippedRows) {
    transform.requireSize(image.width(), image.height());
    List<MonogenicMaps> maps = new ArrayList<>();
    transform.apply(image.toArray(), skippedRows, scale -> maps.add(new MonogenicMaps(scale, 0)));
    return List.copyOf(maps);
  }
}
