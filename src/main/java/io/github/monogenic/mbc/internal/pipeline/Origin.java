package io.github.monogenic.mbc.internal.pipeline;

import java.util.HexFormat;

/**
 * What made a template, as three fingerprints. Only templates of one origin can be compared.
 *
 * @param settings of the method, the settings that affect it, and the channels of a user's coder
 * @param model of what was learned, or 0
 * @param coder of a user's coder, or 0
 */
public record Origin(long settings, long model, long coder) {
  /** Refuses a template of another origin, saying what differs. */
  public void requireOf(Origin template) {
    if (!equals(template)) {
      String difference =
          settings != template.settings
              ? "a different method or settings"
              : coder != template.coder ? "a different coder" : "a different trained model";
      throw new IllegalArgumentException(
          "the template was made with %s (%s, not %s); extract it again with this one, or load the model that made it"
              .formatted(difference, template.text(), text()));
    }
  }

  private String text() {
    HexFormat hex = HexFormat.of();
    return hex.toHexDigits(settings)
        + (model == 0 ? "" : "-" + hex.toHexDigits(model))
        + (coder == 0 ? "" : "-" + hex.toHexDigits(coder));
  }
}
