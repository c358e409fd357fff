package io.github.monogenic.mbc.quality;

import io.github.monogenic.mbc.internal.text.Labels;

/** A reason why a picture of a face is unfit to be a reference. */
public enum Defect {
  // Files store defects by ordinal in 16 bits: new ones go last, and there can be at most 16.

  /** The face covers too few pixels of its image. */
  TOO_SMALL("the face is too small: come closer, or use a larger picture"),

  /** Fine detail is missing, through focus, motion or enlargement. */
  BLURRED("the face is blurred: hold still, and check the focus"),

  /** The face is under-exposed. */
  TOO_DARK("the face is too dark: add light from the front"),

  /** The face is over-exposed. */
  TOO_BRIGHT("the face is too bright: use less light, or a shorter exposure"),

  /** The face's dynamic range is too narrow. */
  LOW_CONTRAST("the face has too little contrast: avoid haze, glare and light from behind"),

  /** Part of the face is in deep shadow. */
  UNEVEN_LIGHT("part of the face is in deep shadow: face the light"),

  /** The eyes are not visible. */
  EYES_HIDDEN("the eyes are hidden: take off dark glasses, and keep hair and hats clear of them"),

  /** The mouth is not visible. */
  MOUTH_HIDDEN("the mouth is hidden: take off any mask or scarf"),

  /** Something else hides part of the face, or has been painted over it. */
  COVERED("part of the face is covered: show all of it, with no bars or borders"),

  /** Lines, dots or text lie over the face. */
  PATTERNED("a pattern lies over the face: take off any veil, or use a copy with no overprint"),

  /** Grain drowns the face's detail. */
  NOISY("the picture is noisy: add light, or use a better copy"),

  /** The face lies sideways or upside down. */
  TURNED("the face is sideways or upside down: turn the picture upright"),

  /** The picture is not laid out as a face is. */
  NOT_A_FACE("no face fills the picture: crop it to one uncovered face that looks at the camera");

  private final String advice;

  Defect(String advice) {
    this.advice = advice;
  }

  /** The name that the command line and JSON use, such as {@code too-dark}. */
  public String label() {
    return Labels.of(this);
  }

  /** A phrase that names the fault and tells a person what to do about it. */
  public String advice() {
    return advice;
  }

  /** Whether bad light alone explains the fault. */
  public boolean ofLight() {
    return this == TOO_DARK || this == TOO_BRIGHT || this == LOW_CONTRAST || this == UNEVEN_LIGHT;
  }
}
