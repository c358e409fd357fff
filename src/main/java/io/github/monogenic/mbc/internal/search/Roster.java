package io.github.monogenic.mbc.internal.search;

import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.support.Lists;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A gallery's templates, and whose each is.
 *
 * <p>Any number of threads may read it, but none while another changes it. A change takes time in
 * proportion to that person's templates.
 */
public final class Roster implements Owners {
  private final FeatureIndex<?> index;
  private final Map<String, Person> people = new HashMap<>();
  private final ArrayList<Slot> slots = new ArrayList<>();
  private long lastId;

  private static final class Person {
    String name;

    /** In the order of their ids, once {@link Roster#sortByIds} has run. */
    final ArrayList<Slot> slots = new ArrayList<>(1);

    Person(String name) {
      this.name = name;
    }
  }

  private static final class Slot {
    final Reference reference;
    final int pictureHash;
    Person owner;
    int position;

    Slot(Reference reference, int pictureHash, Person owner, int position) {
      this.reference = reference;
      this.pictureHash = pictureHash;
      this.owner = owner;
      this.position = position;
    }
  }

  /** Visits a template, with its owner's name. */
  @FunctionalInterface
  public interface Visitor {
    void visit(String person, Reference reference, Features features);
  }

  public Roster(Pipeline<?> pipeline) {
    this.index = new FeatureIndex<>(pipeline);
  }

  /** Adds a template under the next id. */
  public Reference add(String name, @Nullable String label, Features features) {
    return add(name, lastId + 1, label, features);
  }

  /**
   * Adds a template under the id that it was stored with. Call {@link #sortByIds} after the last.
   */
  public Reference add(String name, long id, @Nullable String label, Features features) {
    Person person = Objects.requireNonNullElseGet(people.get(name), () -> new Person(name));
    Slot slot =
        new Slot(
            new Reference(id, label, features.quality()),
            features.pictureHash(),
            person,
            slots.size());
    // Room first, so that running out of memory cannot leave a template without an owner.
    person.slots.ensureCapacity(person.slots.size() + 1);
    slots.ensureCapacity(slots.size() + 1);
    index.add(features);
    slots.add(slot);
    person.slots.add(slot);
    people.put(name, person);
    reserveIds(id);
    return slot.reference;
  }

  /** Puts each person's templates in the order that they were enrolled. */
  public void sortByIds() {
    people.values().forEach(Roster::sort);
  }

  /** The highest id ever given. A removed template's is not given again. */
  public long lastId() {
    return lastId;
  }

  public void reserveIds(long upTo) {
    lastId = Math.max(lastId, upTo);
  }

  /** Removes those of a person's templates that pass a test, and tells whether there were any. */
  public boolean remove(String name, Predicate<Reference> which) {
    List<Slot> own = slotsOf(name);
    List<Slot> gone = own.stream().filter(slot -> which.test(slot.reference)).toList();
    if (gone.isEmpty()) {
      return false;
    }
    for (Slot slot : gone) {
      index.remove(slot.position);
      slots.get(slots.size() - 1).position = slot.position;
      Lists.swapRemove(slots, slot.position);
    }
    own.removeIf(slot -> which.test(slot.reference));
    if (own.isEmpty()) {
      people.remove(name);
    }
    return true;
  }

  /**
   * Gives an enrolled person's templates to another name, which may be in use. A picture that both
   * have keeps the other's entry.
   */
  public void move(String from, String to) {
    if (!from.equals(to) && has(to)) {
      Set<Reference> repeated =
          slotsOf(from).stream()
              .filter(slot -> samePicture(to, features(slot.position)).isPresent())
              .map(slot -> slot.reference)
              .collect(Collectors.toSet());
      remove(from, repeated::contains);
    }
    Person source = people.remove(from);
    if (source == null) {
      return;
    }
    Person target = people.putIfAbsent(to, source);
    if (target == null) {
      source.name = to;
    } else {
      source.slots.forEach(slot -> slot.owner = target);
      target.slots.addAll(source.slots);
      sort(target);
    }
  }

  public boolean has(String name) {
    return people.containsKey(name);
  }

  public int size() {
    return slots.size();
  }

  /** Each person's number of templates, by name. */
  public SortedMap<String, Integer> counts() {
    SortedMap<String, Integer> counts = new TreeMap<>();
    people.forEach((name, person) -> counts.put(name, person.slots.size()));
    return counts;
  }

  /** The owner of the template with an id. It takes time in proportion to all the templates. */
  public Optional<String> ownerOf(long id) {
    return slots.stream()
        .filter(slot -> slot.reference.id() == id)
        .map(slot -> slot.owner.name)
        .findAny();
  }

  /** The template that a person has of the same picture. */
  public Optional<Reference> samePicture(String name, Features features) {
    int hash = features.pictureHash();
    for (Slot slot : slotsOf(name)) {
      if (slot.pictureHash == hash && features(slot.position).samePicture(features)) {
        return Optional.of(slot.reference);
      }
    }
    return Optional.empty();
  }

  public Features features(int position) {
    return index.get(position);
  }

  /** Visits every template, in no set order. */
  public void forEach(Visitor visitor) {
    index.forEach(
        (features, position) -> visitor.visit(person(position), reference(position), features));
  }

  /**
   * The first half of a search. Of its second half, only {@link Score#credited} still needs the
   * roster to stand still, and only without a second stage.
   */
  public Candidates candidates(Features probe, int wanted, Workers workers) {
    return Candidates.of(index.stagedScores(probe, workers), this, wanted);
  }

  @Override
  public int people() {
    return people.size();
  }

  @Override
  public String person(int position) {
    return slots.get(position).owner.name;
  }

  @Override
  public int[] positions(String person) {
    List<Slot> own = slotsOf(person);
    int[] positions = new int[own.size()];
    Arrays.setAll(positions, i -> own.get(i).position);
    return positions;
  }

  @Override
  public Reference reference(int position) {
    return slots.get(position).reference;
  }

  private List<Slot> slotsOf(String name) {
    Person person = people.get(name);
    return person == null ? List.of() : person.slots;
  }

  private static void sort(Person person) {
    person.slots.sort(Comparator.comparingLong(slot -> slot.reference.id()));
  }
}
