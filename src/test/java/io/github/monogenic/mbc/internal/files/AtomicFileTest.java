package io.github.monogenic.mbc.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AtomicFileTest {
  private static final int SERVICE = 65_534;

  @TempDir Path folder;
  @TempDir Path classes;
  private Path file;

  @BeforeEach
  void writeAFile() throws IOException {
    file = Files.writeString(folder.resolve("staff"), "old");
  }

  @Test
  void aNewFileIsPrivateAndAnOldOneKeepsItsMode() throws IOException {
    setMode(file, "rw-r-----");
    AtomicFile.write(file, out -> out.write('x'));
    AtomicFile.write(folder.resolve("new"), out -> out.write('x'));
    assertThat(file).hasContent("x");
    assertThat(mode(file)).isEqualTo("rw-r-----");
    assertThat(mode(folder.resolve("new"))).isEqualTo("rw-------");
  }

  @Test
  void aReadOnlyFileIsRefusedEvenToRoot() throws IOException {
    setMode(file, "r--r--r--");
    assertThatIOException()
        .isThrownBy(() -> AtomicFile.write(file, out -> out.write('x')))
        .withMessage("cannot write " + file + ": it is read-only");
    assertThatIOException().isThrownBy(() -> WriteLock.holding(file, () -> "ran"));
    assertUntouched();
  }

  @Test
  void aServiceStillHasItsFileAfterRootChangedIt() throws IOException {
    giveToService(folder, file);
    Files.setAttribute(file, "unix:gid", SERVICE);
    try (Child root = Child.start("update", file)) {
      assertThat(root.line()).isEqualTo("done");
    }
    assertThat(Files.readAttributes(file, "unix:uid,gid").values()).containsOnly(SERVICE);
    assertThat(updateAsService()).isEqualTo("done");
  }

  @Test
  void aGroupThatCannotBeKeptStopsASaveOnlyIfItHasRights() throws IOException {
    giveToService(folder, file);
    setMode(file, "rw-r-----");
    assertThat(updateAsService()).contains(file.toString(), "cannot keep its group");
    setMode(file, "rw-------");
    assertThat(updateAsService()).isEqualTo("done");
  }

  @Test
  void anotherUserDoesNotTakeAFileOver() throws IOException {
    giveToService(folder);
    setMode(file, "rw-rw-rw-");
    assertThat(updateAsService()).contains(file.toString(), "cannot keep its owner");
    assertThat(file).hasContent("old");
  }

  @Test
  void aFolderThatCannotBeSyncedFailsNoSave() throws IOException {
    giveToService(folder, file);
    setMode(folder, "-wx------");
    assertThat(updateAsService()).isEqualTo("done");
    assertThat(file).hasSize(100_000);
  }

  @Test
  void aSystemErrorNamesTheFileAndLeavesNoDraft() throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/prlimit")));
    List<String> limited = List.of("prlimit", "--fsize=50000");
    try (Child child =
        Child.start(limited, System.getProperty("java.class.path"), "update", file)) {
      assertThat(child.line()).isEqualTo("cannot write " + file + ": File too large");
    }
    Files.delete(folder.resolve(".staff.lock"));
    assertUntouched();
  }

  @Test
  void sigtermLeavesNoDraft() throws IOException {
    try (Child child = Child.start("stall", file)) {
      assertThat(child.line()).isEqualTo("waiting");
      assertThat(folder).isDirectoryContaining("glob:**.tmp");
      child.terminate();
      child.awaitEnd();
    }
    assertUntouched();
  }

  @Test
  void aSaveThatAShutdownHookWaitsForIsFinished() throws IOException {
    try (Child child = Child.start("graceful", file)) {
      assertThat(child.line()).isEqualTo("waiting");
      child.terminate();
      assertThat(child.line()).isEqualTo("ending");
      child.proceed();
      child.awaitEnd();
    }
    assertThat(file).hasContent("new");
  }

  @Test
  void anInterruptedWriteThrowsOnlyIfItChangedNothing() throws Exception {
    Random random = new Random(1);
    for (int trial = 0; trial < 150; trial++) {
      String text = "trial " + trial;
      FutureTask<Boolean> saved = new FutureTask<>(() -> saves(text));
      Thread writer = new Thread(saved);
      writer.start();
      // Half of the interrupts come at random, and half just after the rename.
      LockSupport.parkNanos(trial % 2 == 0 ? 0 : random.nextLong(2_000_000));
      while (trial % 2 == 0 && !saved.isDone() && !Files.readString(file).equals(text)) {
        Thread.onSpinWait();
      }
      writer.interrupt();
      assertThat(saved.get()).isEqualTo(Files.readString(file).equals(text));
    }
    assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
  }

  @Test
  void aRefusedRenameIsTriedAgainButNotForEver() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    Target.Step busyFourTimes =
        () -> {
          if (tries.incrementAndGet() <= 4) {
            throw new AccessDeniedException("staff");
          }
        };
    assertThatIOException().isThrownBy(() -> AtomicFile.retry(2, busyFourTimes));
    AtomicFile.retry(10, busyFourTimes);
    assertThat(tries).hasValue(5);
  }

  private boolean saves(String text) throws IOException {
    try {
      return WriteLock.holding(
          file,
          () -> {
            AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
            return true;
          });
    } catch (InterruptedIOException e) {
      return false;
    }
  }

  private static void giveToService(Path... paths) throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can change users");
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/setpriv")));
    for (Path path : paths) {
      Files.setAttribute(path, "unix:uid", SERVICE);
    }
  }

  private String updateAsService() throws IOException {
    setMode(classes, "rwxr-xr-x");
    Path copy = Files.createTempDirectory(classes, "");
    setMode(copy, "rwxr-xr-x");
    List<String> asService =
        List.of("setpriv", "--reuid=" + SERVICE, "--regid=" + SERVICE, "--clear-groups");
    try (Child child = Child.start(asService, Child.copyClasses(copy), "update", file)) {
      return child.line();
    }
  }

  private void assertUntouched() {
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("staff");
  }

  private static void setMode(Path path, String mode) throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
