package io.github.monogenic.mbc.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Gives a person another name. */
@Command(description = "Give a person in a gallery another name.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenameCommand extends GalleryCommand {
  @Parameters(index = "1", paramLabel = "OLD", description = PERSON)
  private String person;

  @Parameters(index = "2", paramLabel = "NEW", description = "A name that nobody else has.")
  private String name;

  @Override
  void run() throws IOException {
    requireName("NEW", name);
    change(file, gallery -> gallery.rename(enrolled(gallery, person), spelled(gallery, name)));
    answer(
        new Json().with("renamed", person).with("to", name), "renamed " + person + " to " + name);
  }
}
