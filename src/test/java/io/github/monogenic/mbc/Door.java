package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One recogniser's templates of a set's people, and the searches and comparisons among them. */
final class Door {
  private static final int MOST_GALLERIES = 12;

  final Mbc mbc;
  final List<List<Template>> people;

  Door(Mbc mbc, List<List<Face>> faces) {
    this.mbc = mbc;
    this.people =
        Workers.allCores()
            .map("", faces.size(), i -> faces.get(i).stream().map(mbc::extract).toList());
  }

  /** Each probe's chance, or 1 where no rate would name it, or name it rightly. */
  static final class Outcomes {
    private final List<Double> members = new ArrayList<>();
    private final List<Double> strangers = new ArrayList<>();

    Outcomes plus(Outcomes more) {
      members.addAll(more.members);
      strangers.addAll(more.strangers);
      return this;
    }

    /** In percent, at the default rate. */
    double members() {
      return percentBelow(members, Mbc.DEFAULT_FALSE_ACCEPT_RATE);
    }

    double members(double rate) {
      return percentBelow(members, rate);
    }

    double strangers() {
      return strangers(Mbc.DEFAULT_FALSE_ACCEPT_RATE);
    }

    double strangers(double rate) {
      return percentBelow(strangers, rate);
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%.0f / %.1f", members(), strangers());
    }

    private static double percentBelow(List<Double> chances, double rate) {
      return 100.0
          * (double) chances.stream().filter(chance -> chance < rate).count()
          / chances.size();
    }
  }

  /** The door test: the even people are members, and then the odd ones. */
  Outcomes halves(int pictures) {
    return galleries(2, person -> person % 2, pictures, mbc::newGallery);
  }

  /** The first half of the people are the members. */
  Outcomes firstHalf(int pictures) {
    return galleries(1, person -> 2 * person / people.size(), pictures, mbc::newGallery);
  }

  /** Runs of so many people are the members in turn. */
  Outcomes groupsOf(int size) {
    return groupsOf(size, mbc::newGallery);
  }

  /** The same, with the members added to a gallery that is left as it was. */
  Outcomes groupsOf(int size, Supplier<Gallery> start) {
    return galleries(
        Math.min(MOST_GALLERIES, people.size() / size), person -> person / size, 1, start);
  }

  /** Compares first pictures with every other picture of the set. */
  Outcomes comparisons() {
    int count = Math.min(2 * MOST_GALLERIES, people.size());
    return Workers.allCores()
        .map(
            "",
            count,
            member -> {
              Outcomes outcomes = new Outcomes();
              for (int person = 0; person < people.size(); person++) {
                for (Template probe :
                    people.get(person).stream().skip(person == member ? 1 : 0).toList()) {
                  Comparison result = mbc.compare(probe, people.get(member).get(0));
                  (person == member ? outcomes.members : outcomes.strangers)
                      .add(chance(result.decision()));
                }
              }
              return outcomes;
            })
        .stream()
        .reduce(Outcomes::plus)
        .orElseThrow();
  }

  private Outcomes galleries(
      int count, IntUnaryOperator groupOf, int pictures, Supplier<Gallery> start) {
    Outcomes outcomes = new Outcomes();
    for (int group = 0; group < count; group++) {
      int chosen = group;
      int[] members =
          IntStream.range(0, people.size())
              .filter(person -> groupOf.applyAsInt(person) == chosen)
              .toArray();
      Gallery gallery = start.get();
      for (int person : members) {
        people.get(person).stream()
            .limit(enrolled(person, pictures))
            .forEach(template -> gallery.enroll("p" + person, template, Fixtures.ANYTHING));
      }
      Workers.allCores()
          .map(
              "",
              people.size(),
              person ->
                  probe(
                      gallery,
                      person,
                      groupOf.applyAsInt(person) == chosen ? enrolled(person, pictures) : 0))
          .forEach(outcomes::plus);
      Arrays.stream(members).forEach(person -> gallery.remove("p" + person));
    }
    return outcomes;
  }

  private Outcomes probe(Gallery gallery, int person, int enrolled) {
    Outcomes outcomes = new Outcomes();
    for (Template probe : people.get(person).stream().skip(enrolled).toList()) {
      Identification result = gallery.examine(probe, 1, Mbc.DEFAULT_FALSE_ACCEPT_RATE);
      if (enrolled == 0) {
        outcomes.strangers.add(chance(result.decision()));
      } else {
        outcomes.members.add(
            result.closest().get(0).person().equals("p" + person) && result.matching().size() < 2
                ? chance(result.decision())
                : 1);
      }
    }
    return outcomes;
  }

  /** So many pictures, but never a person's last. */
  private int enrolled(int person, int pictures) {
    return Math.max(1, Math.min(pictures, people.get(person).size() - 1));
  }

  private static double chance(Decision decision) {
    return decision.reason() == Decision.Reason.NO_FIT_PICTURE ? 1 : decision.chance();
  }
}
