package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A real gallery, and its own decisions. */
final class GalleryDoor implements Door<Template> {
  private static final Enrollment INSISTING = Enrollment.standard().evenIfUnfit().evenIfDuplicate();

  /**
   * Refusals of a probe whose score was high enough, which a more lenient threshold would repeat.
   */
  private static final Set<Decision.Reason> VETOES =
      Set.of(Decision.Reason.NO_FIT_PICTURE, Decision.Reason.SEVERAL_MATCH);

  private final Gallery gallery;
  private final double falseAcceptRate;
  private final Map<String, String> asLabelled = new HashMap<>();

  GalleryDoor(Mbc mbc, double falseAcceptRate) {
    this.gallery = mbc.using(Workers.of(1)).newGallery();
    this.falseAcceptRate = falseAcceptRate;
  }

  @Override
  public boolean enroll(String person, Template reference) {
    asLabelled.put(gallery.enroll(person, reference, INSISTING).person(), person);
    return reference.quality().map(Quality::fit).orElse(true);
  }

  @Override
  public Reply ask(Template probe) {
    Identification found = gallery.examine(probe, 1, falseAcceptRate);
    if (found.closest().isEmpty()) {
      return Reply.NOBODY;
    }
    Decision decision = found.decision();
    return new Reply(
        Optional.ofNullable(asLabelled.get(found.closest().get(0).person())),
        VETOES.contains(decision.reason()) ? ScoredPair.NO_SCORE : -decision.chance(),
        decision.answer());
  }
}
