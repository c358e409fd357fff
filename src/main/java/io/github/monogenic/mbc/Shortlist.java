package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.decide.Decider;
import io.github.monogenic.mbc.internal.decide.Verdict;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.search.Candidates;
import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.internal.search.Ranking;
import io.github.monogenic.mbc.internal.store.ShortlistLayout;
import io.github.monogenic.mbc.quality.Quality;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A probe's candidates in one gallery, before any decision. For people who are spread over several
 * galleries or machines: merged, their shortlists give the answer of one gallery that held them
 * all.
 *
 * <p>It computes scores as they are needed, so use it from one thread at a time.
 */
public final class Shortlist {
  private final Decider decider;
  private final Origin origin;
  private final Candidates candidates;
  private final @Nullable Quality probe;

  Shortlist(Decider decider, Origin origin, Candidates candidates, @Nullable Quality probe) {
    this.decider = decider;
    this.origin = origin;
    this.candidates = candidates;
    this.probe = probe;
  }

  /**
   * Joins the same probe's shortlist from another gallery. All of a person's templates must be in
   * one gallery, and ids remain those of each gallery.
   *
   * @throws IllegalArgumentException if it is of another model, or has a person who is here too
   */
  public Shortlist merge(Shortlist other) {
    origin.requireOf(other.origin);
    return new Shortlist(decider, origin, candidates.merge(other.candidates), probe);
  }

  /** The most alike people, best first, as {@link Gallery#search} gives them. */
  public List<Match> closest() {
    return matches(Ranking.of(candidates).finalists(), candidates.wanted());
  }

  /** The decision, as {@link Gallery#examine} makes it. */
  public Identification decide(double falseAcceptRate) {
    Verdict verdict = decider.identify(candidates, probe, falseAcceptRate);
    return new Identification(
        matches(verdict.closest(), candidates.wanted()),
        matches(verdict.closest(), verdict.matching()),
        verdict.threshold(),
        verdict.decision());
  }

  /**
   * Bytes to send to another machine, for {@link Mbc#readShortlist}. This scores every candidate in
   * full. They are not for keeping across releases.
   */
  public byte[] toBytes() {
    return ShortlistLayout.toBytes(new ShortlistLayout.Content(candidates, probe), origin);
  }

  /**
   * Takes what a decision without a second stage would read from the gallery, which may then
   * change.
   */
  Shortlist detached() {
    if (!decider.twoStages()) {
      candidates.list().forEach(each -> each.hits().forEach(hit -> hit.score().credited()));
    }
    return this;
  }

  /** The people who the probe is beyond doubt, best first. */
  List<String> clearMatches() {
    return decider.clearMatches(candidates, probe).stream().map(Hit::person).toList();
  }

  private static List<Match> matches(List<Hit> hits, int count) {
    return hits.stream().limit(count).map(Match::of).toList();
  }
}
