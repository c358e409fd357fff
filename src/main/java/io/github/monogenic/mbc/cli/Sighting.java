package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.cli.report.GroupsPage;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Optional;

/**
 * What {@code group} keeps of a face, in place of its whole photo.
 *
 * @param thumbnail from {@link GroupsPage#thumbnail}; empty if no page is wanted
 */
record Sighting(FaceFile image, Box box, Optional<Eyes> eyes, Template template, String thumbnail) {
  Quality quality() {
    return template.quality().orElseThrow();
  }

  GroupsPage.Portrait portrait() {
    return new GroupsPage.Portrait(
        String.valueOf(image.path().getFileName()),
        image + " at " + box,
        quality().fit() ? "" : Messages.of(quality()),
        thumbnail);
  }
}
