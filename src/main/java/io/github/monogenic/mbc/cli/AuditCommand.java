package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.audit.Audit;
import java.io.IOException;
import picocli.CommandLine.Command;

/** Lists what is probably wrong with a gallery's names. */
@Command(description = "List a gallery's likely duplicates and mislabelled pictures.")
final class AuditCommand extends GalleryCommand {
  @Override
  void run() throws IOException {
    Gallery gallery = Gallery.load(file, workers.silent());
    Audit audit = Audit.of(gallery, workers);
    audit.duplicates().forEach(this::report);
    audit.mislabelled().forEach(this::report);
    console.note(
        "found %s and %s among %s of %s"
            .formatted(
                Messages.count(audit.duplicates().size(), "likely duplicate"),
                Messages.count(audit.mislabelled().size(), "likely mislabelled picture"),
                Messages.faces(gallery.size()),
                Messages.people(gallery.people().size())));
    if (!audit.duplicates().isEmpty() || !audit.mislabelled().isEmpty()) {
      console.note("Look at the pictures; then see 'mbc merge' and 'mbc remove --template'.");
    }
  }

  private void report(Audit.Duplicate duplicate) {
    answer(
        new Json()
            .with("finding", "duplicate")
            .with("template", Fields.of(duplicate.first()))
            .with("resembles", Fields.of(duplicate.second()))
            .with("chance", duplicate.chance()),
        "duplicate: '%s' and '%s' look like one person; see %s and %s"
            .formatted(
                duplicate.first().person(),
                duplicate.second().person(),
                Messages.of(duplicate.first()),
                Messages.of(duplicate.second())));
  }

  private void report(Audit.Mislabelled odd) {
    answer(
        new Json()
            .with("finding", "mislabelled")
            .with("template", Fields.of(odd.entry()))
            .with("resembles", odd.resembles().map(Fields::of)),
        "mislabelled: %s is unlike the others of '%s'%s"
            .formatted(
                Messages.of(odd.entry()),
                odd.entry().person(),
                odd.resembles()
                    .map(GalleryEntry::person)
                    .map(name -> ", and looks like '" + name + "'")
                    .orElse("")));
  }
}
