package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import java.io.IOException;

/**
 * What made a template. Only templates of one origin can be compared.
 *
 * @param settings the identity of the method, the settings that affect it and the coder's channels
 * @param model the identity of what was learned, or 0
 */
record Origin(long settings, long model) {
  static Origin read(BinaryReader in) throws IOException {
    return new Origin(in.readLong(), in.readLong());
  }

  void write(BinaryWriter out) throws IOException {
    out.writeLong(settings);
    out.writeLong(model);
  }

  void requireOf(Origin template) {
    if (!equals(template)) {
      throw new IllegalArgumentException(
          "the template was made with %s (%s, not %s); extract it again with this one"
              .formatted(
                  settings == template.settings
                      ? "a different trained model"
                      : "a different method or settings",
                  template.text(),
                  text()));
    }
  }

  private String text() {
    return Identity.text(settings) + (model == 0 ? "" : "-" + Identity.text(model));
  }
}
