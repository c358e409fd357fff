package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.store.TemplateLayout;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Mbc#extract} keeps of a face. It is biometric data: guard it as you would the photo.
 * It can be compared only with templates of the same settings, coder and model.
 *
 * <p>Immutable and thread-safe. Two are equal if their bytes are.
 */
public final class Template {
  private static final int MAX_LABEL_LENGTH = 4096;

  /** Where a template has just come from. */
  enum Source {
    PICTURE,
    STORAGE
  }

  private final Pipeline<?> pipeline;
  private final Origin origin;
  private final Features features;
  private final Source source;
  private final @Nullable String label;

  Template(
      Pipeline<?> pipeline,
      Origin origin,
      Features features,
      Source source,
      @Nullable String label) {
    this.pipeline = pipeline;
    this.origin = origin;
    this.features = features;
    this.source = source;
    this.label = label;
  }

  /**
   * The template, without its label, as bytes for your own database. {@link Mbc#readTemplate} reads
   * them back.
   */
  public byte[] toBytes() {
    return TemplateLayout.toBytes(features, origin, pipeline);
  }

  /**
   * The first stage's features as plain numbers, for other tools: untrained, the count in each bin;
   * after BFLD, a unit vector whose dot product with another is that stage's score; for PCA, the
   * components.
   */
  public float[] toVector() {
    return pipeline.toVector(features);
  }

  /** The quality of its picture. Empty for a template that release 0.1.0 made. */
  public Optional<Quality> quality() {
    return Optional.ofNullable(features.quality());
  }

  /**
   * The same template with a label of your own, such as its file's name. A gallery keeps the label,
   * and gives it with each match.
   *
   * @param text up to 4,096 characters; empty for no label
   */
  public Template labelled(String text) {
    Require.inRange("the length of a label", text.length(), 0, MAX_LABEL_LENGTH);
    return new Template(pipeline, origin, features, source, text.isEmpty() ? null : text);
  }

  /** Your label for it, if any. */
  public Optional<String> label() {
    return Optional.ofNullable(label);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Template that && Arrays.equals(toBytes(), that.toBytes());
  }

  @Override
  public int hashCode() {
    return features.pictureHash();
  }

  Origin origin() {
    return origin;
  }

  Features features() {
    return features;
  }

  Source source() {
    return source;
  }
}
