package io.github.monogenic.mbc.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Takes a person out of a gallery. */
@Command(description = "Remove a person and their faces from a gallery.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RemoveCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "GALLERY", description = GALLERY)
  private Path file;

  @Parameters(index = "1", paramLabel = "PERSON", description = "The name, as 'mbc list' shows it.")
  private String person;

  @Override
  void run() throws IOException {
    change(
        file,
        gallery -> {
          if (!gallery.remove(person)
              && gallery.people().keySet().stream()
                  .filter(name -> Console.printable(name).equals(person))
                  .noneMatch(gallery::remove)) {
            throw new IllegalArgumentException(file + " holds nobody named '" + person + "'");
          }
        });
    answer(new Json().with("removed", person), "removed " + person);
  }
}
