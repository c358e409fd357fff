package io.github.monogenic.mbc.video;

import io.github.monogenic.mbc.image.Box;
import java.util.Optional;

/**
 * A face that is in view, to draw on a display. An immutable value.
 *
 * @param track the number of its visit, as in a {@link VisitReport}
 * @param box where it is
 * @param person its name, once it has been given one
 */
public record TrackedFace(long track, Box box, Optional<String> person) {}
