package io.github.monogenic.mbc;

import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A face that a gallery refused: its picture is unfit, or it is clearly somebody else's. */
public final class EnrollmentException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Set<Defect> defects;
  private final @Nullable String enrolledAs;

  EnrollmentException(Quality unfit) {
    super("the picture is unfit to enrol: " + unfit.advice());
    this.defects = unfit.defects();
    this.enrolledAs = null;
  }

  EnrollmentException(String enrolledAs) {
    super("this face is enrolled already, as '" + enrolledAs + "'");
    this.defects = Set.of();
    this.enrolledAs = enrolledAs;
  }

  /** What is wrong with the picture; none if it is fit. */
  public Set<Defect> defects() {
    return defects;
  }

  /** Whose the face is already, if that is why it was refused. */
  public Optional<String> enrolledAs() {
    return Optional.ofNullable(enrolledAs);
  }
}
