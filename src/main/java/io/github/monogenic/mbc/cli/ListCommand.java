package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists a gallery's people. */
@Command(description = "List the people in a gallery.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ListCommand extends BaseCommand {
  @Parameters(paramLabel = "GALLERY", description = GALLERY)
  private Path file;

  @Override
  void run() throws IOException {
    Gallery gallery = Gallery.load(file);
    Map<String, Integer> people = gallery.people();
    people.forEach(
        (person, faces) ->
            answer(
                new Json().with("person", person).with("faces", faces),
                person + ": " + Messages.faces(faces)));
    console.note(
        file
            + " holds "
            + Messages.people(people.size())
            + ", by "
            + gallery.mbc().method().label());
  }
}
