package io.github.monogenic.mbc.detect;

/** A photo in which no face was found. Free to create. */
public final class NoFaceException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** An exception whose message says what was searched. */
  public NoFaceException(String message) {
    super(message);
  }
}
