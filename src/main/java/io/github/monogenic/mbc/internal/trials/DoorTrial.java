package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Open-set identification: each half of the people in turn are members, and the rest strangers. */
public final class DoorTrial {
  private final List<LabelledFace> faces;
  private final List<Split> halves;

  /**
   * What happened at the doors.
   *
   * @param unfit the references that a gallery took only because the trial insisted
   * @param ownThreshold whether the method decided, or a threshold that was set afterwards
   */
  public record Log(List<Visit> visits, List<LabelledFace> unfit, boolean ownThreshold) {}

  private DoorTrial(List<LabelledFace> faces, List<Split> halves) {
    this.faces = faces;
    this.halves = halves;
    Set<Boolean> kinds = new HashSet<>();
    for (Split half : halves) {
      Set<String> members = members(half);
      half.probes().stream()
          .forEach(probe -> kinds.add(members.contains(faces.get(probe).person())));
    }
    if (kinds.size() < 2) {
      throw new IllegalArgumentException(
          "an open-set test needs at least two people, and a probe of somebody who is enrolled");
    }
  }

  /** Members are enrolled by their first n faces, and every other face is a probe. */
  public static DoorTrial enrolling(int n, List<LabelledFace> faces) {
    BitSet first = Split.cyclic(faces, n).get(0).gallery();
    return new DoorTrial(
        faces, halves(faces, first).map(half -> Split.of(half, faces.size())).toList());
  }

  /** Members are enrolled by their faces in a split's gallery, and its probes come to the door. */
  public static DoorTrial of(List<LabelledFace> faces, Split whole) {
    return new DoorTrial(
        faces,
        halves(faces, whole.gallery()).map(half -> new Split(half, whole.probes())).toList());
  }

  private static Stream<BitSet> halves(List<LabelledFace> faces, BitSet references) {
    List<String> people = Split.people(Split.select(faces, references));
    return Stream.of(Split.dealt(people, 0, 2), Split.dealt(people, 1, 2))
        .filter(members -> !members.isEmpty())
        .map(
            members ->
                references.stream()
                    .filter(i -> members.contains(faces.get(i).person()))
                    .collect(BitSet::new, BitSet::set, BitSet::or));
  }

  /** Every face that comes to a door. */
  public List<LabelledFace> probes() {
    return Split.select(faces, Split.union(halves, Split::probes));
  }

  /** What would make the figures mislead, in a sentence each. */
  public List<String> warnings(Overlap overlap) {
    return overlap.warning(faces, halves, Mask.ALL).stream().toList();
  }

  /** Tests a recogniser that is ready. */
  public Log test(Recognizer<?> recognizer, double falseAcceptRate, FaceReader reader) {
    return join(List.of(visit(recognizer, halves, falseAcceptRate, reader)), falseAcceptRate);
  }

  /** Tests a method that learns from each half's references. */
  public Log learnAndTest(Trainer trainer, double falseAcceptRate, FaceReader reader) {
    halves.forEach(
        half ->
            reader.check(
                trainer, Split.select(faces, half.gallery()), Split.select(faces, half.probes())));
    reader.load(faces);
    List<Log> logs = new ArrayList<>();
    for (Split half : halves) {
      Recognizer<?> trained = trainer.train(reader.load(Split.select(faces, half.gallery())));
      logs.add(visit(trained, List.of(half), falseAcceptRate, reader));
    }
    return join(logs, falseAcceptRate);
  }

  private static Log join(List<Log> logs, double falseAcceptRate) {
    List<Visit> visits = logs.stream().flatMap(log -> log.visits().stream()).toList();
    boolean own = logs.stream().allMatch(Log::ownThreshold);
    return new Log(
        own ? visits : Visit.judgedAfterwards(visits, falseAcceptRate),
        logs.stream().flatMap(log -> log.unfit().stream()).toList(),
        own);
  }

  /** Builds a door for each half, and brings each probe to all that ask for it. */
  private <T> Log visit(
      Recognizer<T> recognizer, List<Split> some, double falseAcceptRate, FaceReader reader) {
    List<LabelledFace> unfit = new ArrayList<>();
    List<Entrance<T>> entrances = new ArrayList<>();
    for (Split half : some) {
      Door<T> door = Door.of(recognizer, falseAcceptRate);
      List<LabelledFace> references = Split.select(faces, half.gallery());
      reader
          .workers()
          .inOrder(
              "Enrolling",
              references.size(),
              i -> reader.extract(recognizer, references.get(i)),
              (template, i) -> {
                if (template.isPresent()
                    && !door.enroll(references.get(i).person(), template.get())) {
                  unfit.add(references.get(i));
                }
              });
      entrances.add(new Entrance<>(door, members(half), half.probes()));
    }
    int[] probes = Split.union(some, Split::probes).stream().toArray();
    List<List<Visit>> visits =
        reader
            .workers()
            .map(
                "Identifying",
                probes.length,
                i -> {
                  LabelledFace probe = faces.get(probes[i]);
                  Optional<T> template = reader.extract(recognizer, probe);
                  return entrances.stream()
                      .filter(each -> each.probes().get(probes[i]))
                      .flatMap(each -> each.visit(probe, template).stream())
                      .toList();
                });
    return new Log(visits.stream().flatMap(List::stream).toList(), unfit, Door.decides(recognizer));
  }

  private Set<String> members(Split half) {
    return half.gallery().stream().mapToObj(i -> faces.get(i).person()).collect(Collectors.toSet());
  }

  /** One half's door, whom it should let in, and who comes. */
  private record Entrance<T>(Door<T> door, Set<String> members, BitSet probes) {
    /** A stranger whose face is not found is left out, since keeping them out is no merit. */
    Optional<Visit> visit(LabelledFace probe, Optional<T> template) {
      boolean member = members.contains(probe.person());
      if (template.isEmpty() && !member) {
        return Optional.empty();
      }
      Door.Reply reply = template.map(door::ask).orElse(Door.Reply.NOBODY);
      boolean recognised = reply.closest().filter(probe.person()::equals).isPresent();
      return Optional.of(new Visit(member, recognised, reply.confidence(), reply.answer()));
    }
  }
}
