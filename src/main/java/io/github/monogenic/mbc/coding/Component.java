package io.github.monogenic.mbc.coding;

/** The parts of the monogenic signal that are coded. */
public enum Component {
  /** MBC-A (Eq. 18). */
  AMPLITUDE,
  /** MBC-P (Eq. 19). */
  PHASE,
  /** MBC-O (Eq. 20). */
  ORIENTATION
}
