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
    file.exclusively(() -> write(gallery));
  }

  Gallery update(Mbc forNewFile, Consumer<Gallery> change) throws IOException {
    return file.exclusively(
        () -> {
          Gallery gallery =
              Files.exists(file.path())
                  ? load(forNewFile.usersCoder(), forNewFile.workers())
                  : forNewFile.newGallery();
          change.accept(gallery);
          return write(gallery);
        });
  }

  private Gallery write(Gallery gallery) throws IOException {
    file.save(
        out ->
            gallery
                .roster()
                .whileUnchanged(
                    roster -> {
                      Mbc mbc = gallery.mbc();
                      mbc.write(out);
                      GalleryLayout.write(roster, mbc.model().pipeline(), out);
                    }));
    return gallery;
  }
}
