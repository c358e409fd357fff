package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.store.Envelope;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * What {@link Mbc#extract} keeps of a face. It is biometric data: guard it as you would the photo.
 * It can be compared only with templates of the same settings and model.
 *
 * <p>Immutable and thread-safe. With the default preset it takes 55 KB untrained, and from 0.6 to 4
 * KB trained.
 */
public final class Template {
  private final Model<?> model;
  private final Object features;

  Template(Model<?> model, Object features) {
    this.model = model;
    this.features = features;
  }

  /** The template as bytes for your own database. {@link Mbc#readTemplate} reads them back. */
  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      Envelope.TEMPLATE.seal(
          bytes,
          out -> {
            origin().write(out);
            model.writeFeatures(this, out);
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * The features as plain numbers, for other tools: untrained, the count in each bin; after BFLD, a
   * unit vector whose dot product with another is their score; for PCA, the components.
   */
  public float[] toVector() {
    return model.toVector(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Template that && Arrays.equals(toBytes(), that.toBytes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toBytes());
  }

  Origin origin() {
    return model.origin();
  }

  Object features() {
    return features;
  }
}
