package io.github.monogenic.mbc.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes a person, or one template, out of a gallery. */
@Command(
    description = "Remove a person, or one template, from a gallery.",
    customSynopsis = {
      "mbc remove GALLERY PERSON [OPTIONS]",
      "       mbc remove GALLERY --template ID [OPTIONS]"
    })
final class RemoveCommand extends GalleryCommand {
  @Parameters(index = "1", arity = "0..1", paramLabel = "PERSON", description = PERSON)
  private @Nullable String person;

  @Option(
      names = "--template",
      order = 1,
      paramLabel = "ID",
      description = "The template's id, as 'mbc list --templates' shows it.")
  private @Nullable Long template;

  @Override
  void run() throws IOException {
    require((person == null) != (template == null), "give either PERSON or --template ID");
    if (person != null) {
      removePerson(person);
    } else if (template != null) {
      removeTemplate(template);
    }
  }

  private void removePerson(String name) throws IOException {
    change(file, gallery -> gallery.remove(enrolled(gallery, name)));
    answer(new Json().with("removed", name), "removed " + name);
  }

  private void removeTemplate(long id) throws IOException {
    change(
        file,
        gallery -> {
          if (!gallery.removeTemplate(id)) {
            throw new IllegalArgumentException(file + " holds no template " + id);
          }
        });
    answer(new Json().with("removed_template", id), "removed template " + id);
  }
}
