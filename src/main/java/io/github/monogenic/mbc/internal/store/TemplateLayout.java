package io.github.monogenic.mbc.internal.store;

import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import java.io.IOException;

/** A template by itself: its origin, and its features. */
public final class TemplateLayout {
  private TemplateLayout() {}

  public static byte[] toBytes(Features features, Origin origin, Pipeline<?> pipeline) {
    return Envelope.TEMPLATE.toBytes(
        out -> {
          writeOrigin(origin, out);
          FeatureLayout.write(features, pipeline, out);
        });
  }

  /** Reads a template, which must be of an origin. */
  public static Features read(byte[] bytes, Origin origin, Pipeline<?> pipeline) {
    return Envelope.TEMPLATE.fromBytes(
        bytes,
        in -> {
          Origin stored = readOrigin(in);
          // Version 1 knew a user's coder only by its channels, which are part of the settings'
          // fingerprint.
          origin.requireOf(
              in.version() == 1
                  ? new Origin(stored.settings(), stored.model(), origin.coder())
                  : stored);
          return FeatureLayout.read(in, pipeline);
        });
  }

  static Origin readOrigin(BinaryReader in) throws IOException {
    return new Origin(in.readLong(), in.readLong(), in.version() == 1 ? 0 : in.readLong());
  }

  static void writeOrigin(Origin origin, BinaryWriter out) throws IOException {
    out.writeLong(origin.settings());
    out.writeLong(origin.model());
    out.writeLong(origin.coder());
  }
}
