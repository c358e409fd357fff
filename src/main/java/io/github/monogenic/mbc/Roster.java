package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.match.Cohort;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Whose each entry of an {@link Index} is, and who a search's scores point to.
 *
 * <p>Any number of threads may read it, but none while another changes it. A change takes time in
 * proportion to that person's entries.
 */
final class Roster {
  private final Index<Template> index;
  private final Map<String, Person> people = new HashMap<>();
  private final ArrayList<Person> owners = new ArrayList<>();

  private static final class Person {
    final String name;
    int[] positions = new int[1];
    int count;

    Person(String name) {
      this.name = name;
    }

    IntStream positions() {
      return Arrays.stream(positions, 0, count);
    }

    int closest(double[] scores) {
      return positions().reduce((a, b) -> scores[b] > scores[a] ? b : a).orElseThrow();
    }
  }

  /** A roster for an empty index, which only it may change from now on. */
  Roster(Index<Template> index) {
    this.index = index;
  }

  /** Adds one of a person's entries. */
  void add(String name, Template entry) {
    // Room first, so that running out of memory cannot leave an entry without an owner.
    Person person = Objects.requireNonNullElseGet(people.get(name), () -> new Person(name));
    if (person.count == person.positions.length) {
      person.positions = Arrays.copyOf(person.positions, 2 * person.count);
    }
    owners.ensureCapacity(owners.size() + 1);
    index.add(entry);
    person.positions[person.count++] = owners.size();
    owners.add(person);
    people.put(name, person);
  }

  /** Removes all of a person's entries, and tells whether there were any. */
  boolean remove(String name) {
    Person person = people.remove(name);
    if (person == null) {
      return false;
    }
    // Highest first, so that the entry which moves into a gap is never this person's.
    int[] gaps = person.positions().sorted().toArray();
    for (int i = gaps.length - 1; i >= 0; i--) {
      index.remove(gaps[i]);
      int last = owners.size() - 1;
      Person moved = owners.remove(last);
      if (gaps[i] < last) {
        owners.set(gaps[i], moved);
        int at = moved.count - 1;
        while (moved.positions[at] != last) {
          at--;
        }
        moved.positions[at] = gaps[i];
      }
    }
    return true;
  }

  /** Each person's number of entries, by name. */
  SortedMap<String, Integer> counts() {
    SortedMap<String, Integer> counts = new TreeMap<>();
    people.forEach((name, person) -> counts.put(name, person.count));
    return counts;
  }

  /** A person's entries, in the order they were added. */
  List<Template> entries(String name) {
    Person person = people.get(name);
    return person == null ? List.of() : person.positions().mapToObj(index::get).toList();
  }

  /** The probe's score against every entry, for {@link #top} and {@link #cohort}. */
  double[] scores(Template probe, Workers workers) {
    return index.scores(probe, workers);
  }

  /** The people with the highest scores, best first, and by name where scores are equal. */
  List<Match> top(double[] scores, int count) {
    Require.inRange("the number of people to find", count, 1, Integer.MAX_VALUE);
    Comparator<Match> bestFirst =
        Comparator.comparingDouble(Match::score).reversed().thenComparing(Match::person);
    PriorityQueue<Match> kept = new PriorityQueue<>(bestFirst.reversed());
    Set<Person> met = new HashSet<>();
    double bar = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] >= bar && met.add(owners.get(i))) {
        Person person = owners.get(i);
        kept.add(new Match(person.name, scores[person.closest(scores)]));
        if (kept.size() > count) {
          kept.remove();
          bar = kept.element().score();
        }
      }
    }
    return kept.stream().sorted(bestFirst).toList();
  }

  /** An enrolled person's entry with the highest score. */
  Template closestEntry(double[] scores, String name) {
    return index.get(Objects.requireNonNull(people.get(name)).closest(scores));
  }

  /** The scores of everybody but one enrolled person. */
  Cohort cohort(double[] scores, String except) {
    Person person = Objects.requireNonNull(people.get(except));
    double sum = -person.positions().mapToDouble(at -> scores[at]).sum();
    double squares = -person.positions().mapToDouble(at -> scores[at] * scores[at]).sum();
    for (double score : scores) {
      sum += score;
      squares += score * score;
    }
    return Cohort.of(people.size() - 1, scores.length - person.count, sum, squares);
  }
}
