package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.internal.text.Names;
import io.github.monogenic.mbc.work.Workers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A real gallery, and its own decisions. */
final class GalleryDoor implements Door<Template> {
  private final Gallery gallery;
  private final double falseAcceptRate;
  private final Map<String, String> labels = new HashMap<>();

  GalleryDoor(Mbc mbc, double falseAcceptRate) {
    this.gallery = mbc.using(Workers.of(1)).newGallery();
    this.falseAcceptRate = falseAcceptRate;
  }

  @Override
  public boolean enroll(String person, Template reference) {
    labels.put(Names.canonical(person), person);
    gallery.enroll(person, reference);
    return true;
  }

  @Override
  public Reply ask(Template probe) {
    Identification found = gallery.examine(probe, 1, falseAcceptRate);
    if (found.closest().isEmpty()) {
      return Reply.NOBODY;
    }
    Match best = found.closest().get(0);
    return new Reply(
        Optional.ofNullable(labels.get(best.person())),
        best.score() - found.threshold(),
        found.match().isPresent(),
        false);
  }
}
