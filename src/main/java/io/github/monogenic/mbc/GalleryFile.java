package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.internal.search.Roster;
import io.github.monogenic.mbc.internal.store.Envelope;
import io.github.monogenic.mbc.internal.store.GalleryLayout;
import io.github.monogenic.mbc.internal.store.StoredFile;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A gallery on disk: its model, and then its people. */
final class GalleryFile {
  private final StoredFile file;

  GalleryFile(Path path) {
    this.file = new StoredFile(Envelope.GALLERY, path);
  }

  Gallery load(@Nullable Coder coder, Workers workers) throws IOException {
    return file.load(
        in -> {
          Mbc mbc = Mbc.read(in, coder).using(workers);
          Roster roster = new Roster(mbc.model().pipeline());
          GalleryLayout.read(in, mbc.model().pipeline(), roster);
          return new Gallery(mbc, roster);
        });
  }

  Mbc loadMbc() throws IOException {
    return file.load(
        in -> {
          Mbc mbc = Mbc.read(in, null);
          GalleryLayout.skip(in);
          return mbc;
        });
  }

  void save(Gallery gallery) throws IOException {
    file.exclusively(
        () -> {
          file.save(contentOf(gallery));
          return gallery;
        });
  }

  Gallery update(Mbc forNewFile, Consumer<Gallery> change) throws IOException {
    return file.exclusively(
        () -> {
          boolean old = Files.exists(file.path());
          Gallery gallery =
              old ? load(forNewFile.usersCoder(), forNewFile.workers()) : forNewFile.newGallery();
          change.accept(gallery);
          if (old) {
            file.overwrite(contentOf(gallery));
          } else {
            file.save(contentOf(gallery));
          }
          return gallery;
        });
  }

  private static Envelope.Writer contentOf(Gallery gallery) {
    return out ->
        gallery
            .roster()
            .whileUnchanged(
                roster -> {
                  Mbc mbc = gallery.mbc();
                  mbc.write(out);
                  GalleryLayout.write(roster, mbc.model().pipeline(), out);
                });
  }
}
