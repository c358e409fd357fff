package io.github.monogenic.mbc.internal.store;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.search.Roster;
import io.github.monogenic.mbc.internal.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A gallery's people and templates, which follow its model. */
public final class GalleryLayout {
  private GalleryLayout() {}

  /** Fills an empty roster. */
  public static void read(BinaryReader in, Pipeline<?> pipeline, Roster roster) throws IOException {
    if (in.version() == 1) {
      readByPerson(in, pipeline, roster);
      return;
    }
    roster.reserveIds(in.readLong());
    for (int left = in.readInt("the number of templates", 0, Integer.MAX_VALUE); left > 0; left--) {
      roster.add(in.readText(), in.readLong(), readLabel(in), FeatureLayout.read(in, pipeline));
    }
    roster.sortByIds();
  }

  /** Passes over the people, who end the file. */
  public static void skip(BinaryReader in) {
    in.ignoreRest();
  }

  /** Writes the templates in the order in which the index gives them up most quickly. */
  public static void write(Roster roster, Pipeline<?> pipeline, BinaryWriter out)
      throws IOException {
    out.writeLong(roster.lastId());
    out.writeInt(roster.size());
    try {
      roster.forEach(
          (person, reference, features) -> {
            try {
              out.writeText(person);
              out.writeLong(reference.id());
              writeLabel(reference.label(), out);
              FeatureLayout.write(features, pipeline, out);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  static @Nullable String readLabel(BinaryReader in) throws IOException {
    String label = in.readText();
    return label.isEmpty() ? null : label;
  }

  static void writeLabel(@Nullable String label, BinaryWriter out) throws IOException {
    out.writeText(label == null ? "" : label);
  }

  /**
   * Version 1 has no ids, so its templates are numbered as they lie. Its names may hold invisible
   * characters.
   */
  private static void readByPerson(BinaryReader in, Pipeline<?> pipeline, Roster roster)
      throws IOException {
    for (int people = in.readInt("the number of people", 0, Integer.MAX_VALUE);
        people > 0;
        people--) {
      String name = Names.stored(in.readText());
      for (int left = in.readInt("a person's templates", 1, Integer.MAX_VALUE); left > 0; left--) {
        roster.add(name, null, FeatureLayout.read(in, pipeline));
      }
    }
  }
}
