package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists a gallery's people. */
@Command(description = "List the people in a gallery.")
final class ListCommand extends GalleryCommand {
  @Option(
      names = "--templates",
      order = 1,
      description = "Also list each template's id, label and quality.")
  private boolean templates;

  @Override
  void run() throws IOException {
    Gallery gallery = Gallery.load(file);
    Map<String, Integer> people = gallery.people();
    people.forEach((person, faces) -> list(gallery, person, faces));
    console.note(
        "%s holds %s, by %s, with %s"
            .formatted(
                file,
                Messages.people(people.size()),
                gallery.mbc().method().label(),
                Messages.calibrations(gallery.mbc())));
  }

  private void list(Gallery gallery, String person, int faces) {
    Json json = new Json().with("person", person).with("faces", faces);
    List<String> lines = new ArrayList<>(List.of(person + ": " + Messages.faces(faces)));
    if (templates) {
      List<Json> objects = new ArrayList<>();
      for (GalleryEntry entry : gallery.entries(person)) {
        objects.add(Fields.of(entry).with("quality", entry.quality().map(Fields::of)));
        lines.add(
            "  "
                + Messages.of(entry)
                + entry.quality().map(quality -> ": " + Messages.of(quality)).orElse(""));
      }
      json.with("templates", objects);
    }
    answer(json, lines);
  }
}
