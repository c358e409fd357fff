package io.github.monogenic.mbc;

/**
 * What an enrolment refuses. An immutable value.
 *
 * @param refusesUnfit whether it refuses a picture that has a defect
 * @param refusesDuplicate whether it refuses a face that is clearly another enrolled person's
 */
public record Enrollment(boolean refusesUnfit, boolean refusesDuplicate) {
  /** Refuses both. */
  public static Enrollment standard() {
    return new Enrollment(true, true);
  }

  /**
   * Takes an unfit picture. Its owner may then be turned away, and it never names an unfit probe.
   */
  public Enrollment evenIfUnfit() {
    return new Enrollment(false, refusesDuplicate);
  }

  /** Takes a face that looks like somebody else's, such as a twin's. This also saves a search. */
  public Enrollment evenIfDuplicate() {
    return new Enrollment(refusesUnfit, false);
  }
}
