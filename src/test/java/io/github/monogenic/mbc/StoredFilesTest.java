package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static io.github.monogenic.mbc.Fixtures.people;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StoredFilesTest {
  private final Mbc mbc = Fixtures.tiny().build();
  private final Gallery gallery = mbc.newGallery();
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void saveAGallery() throws IOException {
    file = folder.resolve("staff.mbc");
    gallery.enroll("first", face(0, 0));
    gallery.enroll("second", face(1, 0));
    gallery.save(file);
  }

  @Test
  void everyCutAndSeededFlipIsRefused() throws IOException {
    for (byte[] bytes : damaged(Files.readAllBytes(file))) {
      Files.write(file, bytes);
      assertThatIOException()
          .isThrownBy(() -> Gallery.load(file))
          .withMessageContaining("staff.mbc");
    }
    Path model = folder.resolve("model.mbc");
    mbc.save(model);
    for (byte[] bytes : damaged(Files.readAllBytes(model))) {
      Files.write(model, bytes);
      assertThatIOException().isThrownBy(() -> Mbc.load(model)).withMessageContaining("model.mbc");
    }
    for (byte[] bytes : damaged(mbc.extract(face(0, 0)).toBytes())) {
      assertThatIllegalArgumentException().isThrownBy(() -> mbc.readTemplate(bytes));
    }
  }

  @Test
  void aFalseCountUnderASoundChecksumAllocatesNothing() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int count = text(bytes).indexOf("first") - 2 * Integer.BYTES;
    ByteBuffer.wrap(bytes).putInt(count, Integer.MAX_VALUE);
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length - 4);
    ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
    Files.write(file, bytes);
    assertThatIOException()
        .isThrownBy(() -> Gallery.load(file))
        .withMessageContaining("staff.mbc cannot be used");
  }

  @Test
  void whatIsNotASoundGalleryIsNamedAndNeverOverwritten() throws IOException {
    byte[] sound = Files.readAllBytes(file);
    byte[] newer = sound.clone();
    newer[11] = 3;
    mbc.save(folder.resolve("model"));
    assertKept(newer, "format version 3, newer");
    assertKept(Arrays.copyOf(sound, 100), "cut short");
    assertKept("name,age\n".getBytes(ISO_8859_1), "is not an mbc gallery");
    assertKept(Files.readAllBytes(folder.resolve("model")), "is an mbc model, not a gallery");
    assertThatIOException()
        .isThrownBy(() -> Gallery.load(folder.resolve("absent")))
        .withMessageContainingAll("absent", "no such file");
    assertThatIOException()
        .isThrownBy(() -> gallery.save(folder.resolve("absent/staff.mbc")))
        .withMessageContaining("there is no folder");
  }

  @Test
  void aRemovedPersonLeavesNothingBehind() throws IOException {
    byte[] template = gallery.templates("first").get(0).toBytes();
    String features = text(Arrays.copyOfRange(template, 36, template.length - 4));
    assertThat(text(Files.readAllBytes(file))).contains("first", features);
    Path draftOfAKilledSave = Files.copy(file, folder.resolve(".staff.mbc.123.tmp"));
    Gallery.update(file, mbc, loaded -> loaded.remove("first"));
    assertThat(text(Files.readAllBytes(file))).doesNotContain("first", features).contains("second");
    assertThat(draftOfAKilledSave).doesNotExist();
  }

  @Test
  void aFailedChangeLeavesTheFile() throws IOException {
    byte[] before = Files.readAllBytes(file);
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                Gallery.update(
                    file,
                    mbc,
                    loaded -> {
                      loaded.remove("first");
                      throw new IllegalStateException();
                    }));
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void updatesAtOnceLoseNobody() throws IOException {
    Path fresh = folder.resolve("fresh.mbc");
    Workers.of(4, task -> new Thread(task).start())
        .run(
            "",
            20,
            i -> {
              try {
                Gallery.update(fresh, mbc, loaded -> loaded.enroll("p" + i, face(i, 0)));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(Gallery.load(fresh).people()).hasSize(20);
  }

  @Test
  void aKilledProcessLeavesAWholeFile() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    for (int delay : new int[] {3, 11, 29}) {
      int before = Gallery.load(file).templates("first").size();
      Process saver =
          new ProcessBuilder(java, "-cp", classPath, Saver.class.getName(), file.toString())
              .start();
      assertThat(saver.getInputStream().read()).isEqualTo('!');
      Thread.sleep(delay);
      saver.destroyForcibly().waitFor();
      assertThat(Gallery.load(file).templates("first")).hasSizeGreaterThan(before);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerCanReadAndALinkStaysALink() throws IOException {

    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    Gallery.update(link, mbc, loaded -> loaded.remove("first"));
    assertThat(link).isSymbolicLink();
    assertThat(Gallery.load(file).people()).containsOnlyKeys("second");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToANewFileStaysALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new.mbc"));
    gallery.save(link);
    assertThat(link).isSymbolicLink();
    assertThat(Gallery.load(folder.resolve("new.mbc")).people()).hasSize(2);
  }

  @Test
  void aModelsAbandonedDraftGoesAndALiveOneStays() throws IOException {
    Path old = Files.createFile(folder.resolve(".model.1.tmp"));
    Path live = Files.createFile(folder.resolve(".model.2.tmp"));
    Files.setLastModifiedTime(old, FileTime.fromMillis(1_000_000));
    mbc.save(folder.resolve("model"));
    assertThat(old).doesNotExist();
    assertThat(live).exists();
  }

  @Test
  void anInterruptIsNamedAndLosesNothing() throws IOException {
    for (ThrowingCallable action :
        List.<ThrowingCallable>of(() -> gallery.save(file), () -> Gallery.load(file))) {
      Thread.currentThread().interrupt();
      assertThatIOException()
          .isThrownBy(action)
          .withMessageContainingAll("staff.mbc", "interrupted");
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Gallery.load(file).people()).hasSize(2);
  }

  @Test
  void aCalibrationIsStored() throws IOException {
    gallery.calibrate(people(10, 26, 3));
    gallery.save(file);
    Template probe = mbc.extract(face(0, 1));
    assertThat(Gallery.load(file).examine(probe, 2, 0.01))
        .isEqualTo(gallery.examine(probe, 2, 0.01));
  }

  /** Saves until it is killed. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] args) throws IOException {
      Path file = Path.of(args[0]);
      Gallery gallery = Gallery.load(file);
      for (int saves = 0; saves < 10_000; saves++) {
        gallery.enroll("first", face(0, gallery.size()), Fixtures.ANYTHING);
        gallery.save(file);
        System.out.print('!');
        System.out.flush();
      }
    }
  }

  private void assertKept(byte[] bytes, String cause) throws IOException {
    Files.write(file, bytes);
    assertThatIOException().isThrownBy(() -> Gallery.load(file)).withMessageContaining(cause);
    assertThatIOException().isThrownBy(() -> gallery.save(file)).withMessageContaining(cause);
    assertThatIOException()
        .isThrownBy(() -> Gallery.update(file, mbc, loaded -> {}))
        .withMessageContainingAll("staff.mbc", cause);
    assertThat(file).hasBinaryContent(bytes);
  }

  private static List<byte[]> damaged(byte[] sound) {
    List<byte[]> all = new ArrayList<>();
    for (int length = 0; length < sound.length; length++) {
      all.add(Arrays.copyOf(sound, length));
    }
    all.add(Arrays.copyOf(sound, sound.length + 1));
    Random random = new Random(1);
    for (int i = 0; i < 600; i++) {
      int bit = i < 96 ? i : random.nextInt(8 * sound.length);
      byte[] flipped = sound.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      all.add(flipped);
    }
    return all;
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }
}
