package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Optional;

/**
 * A confirmed face with its eyes.
 *
 * @param votes the windows that passed the face cascade: about 100 for a frontal face
 * @param eyeVotes those that passed the eye cascades: about 300 for two open eyes
 */
public record FoundFace(Window window, double votes, Eyes eyes, double eyeVotes) {
  /** The face in its photo, or empty if its eyes make none, as when the edge cuts one off. */
  public Optional<Face> in(GrayImage photo) {
    try {
      return Optional.of(Face.ofEyes(photo, eyes));
    } catch (IllegalArgumentException implausible) {
      return Optional.empty();
    }
  }

  /** The votes of all three cascades. */
  public double allVotes() {
    return votes + eyeVotes;
  }

  /** Whether it has more votes than clutter gets, or than any part of a face on its side. */
  public boolean certain() {
    return votes >= Confirmation.CERTAIN || allVotes() >= 4 * Confirmation.CERTAIN;
  }
}
