package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a gallery. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class GalleryCommand extends BaseCommand {
  static final String PERSON = "The name, as 'mbc list' shows it.";

  @Parameters(index = "0", paramLabel = "GALLERY", description = GALLERY)
  Path file;

  /** The enrolled name that {@code list} prints as this one, or else this one. */
  static String spelled(Gallery gallery, String typed) {
    Set<String> names = gallery.people().keySet();
    return names.contains(typed)
        ? typed
        : names.stream()
            .filter(name -> Console.printable(name).equals(typed))
            .findFirst()
            .orElse(typed);
  }

  /** The same, for a person who must be enrolled. */
  final String enrolled(Gallery gallery, String typed) {
    String name = spelled(gallery, typed);
    if (gallery.entries(name).isEmpty()) {
      throw new IllegalArgumentException(file + " holds nobody named '" + typed + "'");
    }
    return name;
  }

  /** Refuses a new name that is blank, or that lost letters on its way from the shell. */
  final void requireName(String argument, String name) {
    require(!name.isBlank(), argument + " needs a name");
    require(
        name.indexOf(0xFFFD) < 0,
        argument + " is not in this locale's encoding; use a UTF-8 one, as with LANG=C.UTF-8");
  }
}
