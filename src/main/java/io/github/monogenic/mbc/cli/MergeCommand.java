package io.github.monogenic.mbc.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Makes one person of two. */
@Command(description = "Give all of one person's templates to another.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class MergeCommand extends GalleryCommand {
  @Parameters(index = "1", paramLabel = "PERSON", description = "The name that goes.")
  private String person;

  @Parameters(index = "2", paramLabel = "INTO", description = "The name that stays.")
  private String into;

  @Override
  void run() throws IOException {
    change(file, gallery -> gallery.merge(enrolled(gallery, person), enrolled(gallery, into)));
    answer(
        new Json().with("merged", person).with("into", into), "merged " + person + " into " + into);
  }
}
