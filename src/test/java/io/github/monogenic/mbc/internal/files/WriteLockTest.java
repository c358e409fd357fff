package io.github.monogenic.mbc.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WriteLockTest {
  @TempDir Path folder;

  @Test
  void aSecondClassLoaderWaitsAndReleasesNothingWhenItGivesUp() throws Exception {
    Path file = folder.resolve("staff");
    try (URLClassLoader loader = newLoader()) {
      FutureTask<Object> patient = new FutureTask<>(() -> lockIn(loader, file));
      WriteLock.holding(
          file,
          () -> {
            startWaiting(patient);
            assertInterruptible(() -> lockIn(loader, file));
            try (Child other = Child.start("probe", file)) {
              assertThat(other.line()).isEqualTo("held");
            }
            return assertThat(patient).isNotDone();
          });
      assertThat(patient.get()).isEqualTo("ran");
    }
    try (Child other = Child.start("probe", file)) {
      assertThat(other.line()).isEqualTo("free");
    }
  }

  @Test
  void aWaitForAnotherProcessCanBeInterrupted() throws IOException {
    Path file = folder.resolve("staff");
    try (Child holder = Child.start("cross", file, folder.resolve("other"))) {
      assertThat(holder.line()).isEqualTo("waiting");
      assertInterruptible(() -> WriteLock.holding(file, () -> "ran"));
    }
    assertThat(WriteLock.holding(file, () -> "ran")).isEqualTo("ran");
  }

  @Test
  void twoProcessesWhoseThreadsCrossAreNoDeadlock() throws IOException {
    Path a = folder.resolve("a");
    Path b = folder.resolve("b");
    try (Child first = Child.start("cross", a, b);
        Child second = Child.start("cross", b, a)) {
      assertThat(first.line()).isEqualTo("waiting");
      assertThat(second.line()).isEqualTo("waiting");
      first.proceed();
      second.proceed();
      assertThat(first.line()).isEqualTo("done");
      assertThat(second.line()).isEqualTo("done");
    }
  }

  @Test
  void aThreadCannotWaitForItselfAndNothingIsKeptAfterwards() {
    Path file = folder.resolve("staff");
    assertThatIllegalStateException()
        .isThrownBy(() -> WriteLock.holding(file, () -> WriteLock.holding(file, () -> "ran")))
        .withMessageContaining("is being updated");
    assertThat(System.getProperties().stringPropertyNames())
        .noneMatch(name -> name.contains(folder.getFileName().toString()));
  }

  @Test
  void aClassLoaderThatHasSavedCanBeUnloaded() throws Exception {
    WeakReference<ClassLoader> loader = saveInNewLoader(folder.resolve("staff"));
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
  }

  private static WeakReference<ClassLoader> saveInNewLoader(Path file) throws Exception {
    try (URLClassLoader loader = newLoader()) {
      lockIn(loader, file);
      call(loader, AtomicFile.class, "write", AtomicFile.Content.class, file);
      return new WeakReference<>(loader);
    }
  }

  private static URLClassLoader newLoader() {
    URL classes = WriteLock.class.getProtectionDomain().getCodeSource().getLocation();
    return new URLClassLoader(new URL[] {classes}, ClassLoader.getPlatformClassLoader());
  }

  private static Object lockIn(ClassLoader loader, Path file) throws Exception {
    return call(loader, WriteLock.class, "holding", WriteLock.Action.class, file);
  }

  /** Calls a loader's own copy of a method, with a callback that returns "ran". */
  private static Object call(
      ClassLoader loader, Class<?> owner, String method, Class<?> callback, Path file)
      throws Exception {
    Class<?> type = loader.loadClass(callback.getName());
    Object action = Proxy.newProxyInstance(loader, new Class<?>[] {type}, (p, m, args) -> "ran");
    return loader
        .loadClass(owner.getName())
        .getMethod(method, Path.class, type)
        .invoke(null, file, action);
  }

  private static void assertInterruptible(Callable<Object> wait) throws IOException {
    FutureTask<Object> task = new FutureTask<>(wait);
    startWaiting(task).interrupt();
    assertThatThrownBy(task::get)
        .rootCause()
        .isInstanceOf(InterruptedIOException.class)
        .hasMessageContaining("staff");
  }

  private static Thread startWaiting(Runnable task) throws IOException {
    Thread thread = new Thread(task);
    thread.start();
    for (int i = 0; i < 20 && thread.getState() != Thread.State.WAITING; i++) {
      Pause.briefly();
    }
    return thread;
  }
}
