package io.github.monogenic.mbc.internal.store;

import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.search.Candidate;
import io.github.monogenic.mbc.internal.search.Candidates;
import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.internal.search.Moments;
import io.github.monogenic.mbc.internal.search.Reference;
import io.github.monogenic.mbc.internal.search.Score;
import io.github.monogenic.mbc.quality.Quality;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A probe's candidates in one gallery, with every score that a decision might ask for. */
public final class ShortlistLayout {
  private ShortlistLayout() {}

  /** Candidates, and the quality of the probe that they are for. */
  public record Content(Candidates candidates, @Nullable Quality probe) {}

  public static byte[] toBytes(Content content, Origin origin) {
    Candidates candidates = content.candidates();
    return Envelope.SHORTLIST.toBytes(
        out -> {
          TemplateLayout.writeOrigin(origin, out);
          FeatureLayout.writeQuality(content.probe(), out);
          out.writeInt(candidates.list().size());
          for (Candidate candidate : candidates.list()) {
            write(candidate, out);
          }
          out.writeInt(candidates.wanted());
          out.writeInt(candidates.people());
          write(candidates.all().get(), out);
        });
  }

  /** Reads a shortlist, which must be of an origin. */
  public static Content read(byte[] bytes, Origin origin) {
    return Envelope.SHORTLIST.fromBytes(
        bytes,
        in -> {
          origin.requireOf(TemplateLayout.readOrigin(in));
          Quality probe = FeatureLayout.readQuality(in);
          List<Candidate> list = new ArrayList<>();
          for (int left = in.readInt("the number of candidates", 0, Integer.MAX_VALUE);
              left > 0;
              left--) {
            list.add(readCandidate(in));
          }
          int wanted = in.readInt("the number of people to find", 1, Integer.MAX_VALUE);
          int people = in.readInt("the number of people", list.size(), Integer.MAX_VALUE);
          Moments all = readMoments(in);
          return new Content(new Candidates(list, wanted, people, () -> all), probe);
        });
  }

  private static void write(Candidate candidate, BinaryWriter out) throws IOException {
    out.writeText(candidate.person());
    out.writeInt(candidate.hits().size());
    for (Hit hit : candidate.hits()) {
      out.writeLong(hit.reference().id());
      GalleryLayout.writeLabel(hit.reference().label(), out);
      FeatureLayout.writeQuality(hit.reference().quality(), out);
      out.writeDouble(hit.score().first());
      out.writeDouble(hit.score().estimate());
      out.writeDouble(hit.score().deciding());
      out.writeDouble(hit.score().credited());
    }
    write(candidate.all(), out);
  }

  private static Candidate readCandidate(BinaryReader in) throws IOException {
    String person = in.readText();
    List<Hit> hits = new ArrayList<>();
    for (int left = in.readInt("a candidate's templates", 1, Candidate.MOST_HITS);
        left > 0;
        left--) {
      Reference reference =
          new Reference(in.readLong(), GalleryLayout.readLabel(in), FeatureLayout.readQuality(in));
      double first = in.readDouble();
      double estimate = in.readDouble();
      double deciding = in.readDouble();
      double credited = in.readDouble();
      hits.add(
          new Hit(
              person,
              reference,
              new Score(first, () -> estimate, () -> deciding, all -> credited)));
    }
    return new Candidate(hits, readMoments(in));
  }

  private static void write(Moments moments, BinaryWriter out) throws IOException {
    out.writeLong(moments.count());
    out.writeDouble(moments.sum());
    out.writeDouble(moments.squares());
  }

  private static Moments readMoments(BinaryReader in) throws IOException {
    return new Moments(in.readLong(), in.readDouble(), in.readDouble());
  }
}
