package io.github.monogenic.mbc.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** Another process that works on files, and says what happened a line at a time. */
final class Child implements AutoCloseable {
  private final Process process;
  private final BufferedReader lines;

  private Child(Process process) {
    this.process = process;
    lines = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
  }

  static Child start(String job, Path... files) throws IOException {
    return start(List.of(), System.getProperty("java.class.path"), job, files);
  }

  /** Starts it through a command that changes its user or its limits. */
  static Child start(List<String> through, String classPath, String job, Path... files)
      throws IOException {
    List<String> command = new ArrayList<>(through);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", classPath));
    command.addAll(List.of(Child.class.getName(), job));
    Stream.of(files).map(Path::toString).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("LC_ALL", "C");
    return new Child(builder.redirectError(ProcessBuilder.Redirect.INHERIT).start());
  }

  /** Copies this package's classes to where any user can read them, and returns the class path. */
  static String copyClasses(Path into) throws IOException {
    String folder = Child.class.getPackageName().replace('.', '/');
    Path copy = Files.createDirectories(into.resolve(folder));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (Files.isDirectory(Path.of(entry, folder))) {
        try (Stream<Path> classes = Files.list(Path.of(entry, folder))) {
          for (Path file : classes.toList()) {
            Files.copy(file, copy.resolve(file.getFileName()));
          }
        }
      }
    }
    return into.toString();
  }

  String line() throws IOException {
    return lines.readLine();
  }

  void proceed() throws IOException {
    process.getOutputStream().close();
  }

  /** Sends SIGTERM, and leaves its streams open. */
  void terminate() {
    process.toHandle().destroy();
  }

  void awaitEnd() {
    process.onExit().join();
  }

  @Override
  public void close() {
    process.destroyForcibly();
    awaitEnd();
  }

  public static void main(String[] args) {
    Path file = Path.of(args[1]);
    try {
      switch (args[0]) {
        case "probe" -> probe(file);
        case "cross" -> cross(file, Path.of(args[2]));
        case "stall" -> stall(file);
        case "graceful" -> stallWhileAHookWaits(file);
        default -> update(file);
      }
      System.out.println("done");
    } catch (IOException | RuntimeException e) {
      System.out.println(e.getMessage());
    }
  }

  /** Tries the lock as release 0.1.0 takes it. */
  private static void probe(Path file) throws IOException {
    Path lock = file.resolveSibling("." + file.getFileName() + ".lock");
    try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
      System.out.println(channel.tryLock() == null ? "held" : "free");
    }
  }

  private static void update(Path file) throws IOException {
    WriteLock.holding(
        file,
        () -> {
          AtomicFile.write(file, out -> out.write(new byte[100_000]));
          return file;
        });
  }

  /** Holds one file for a while, as another thread asks for a second. */
  private static void cross(Path held, Path wanted) throws IOException {
    WriteLock.holding(
            held,
            () -> {
              awaitParent();
              var other = CompletableFuture.runAsync(() -> updateUnchecked(wanted));
              for (int i = 0; i < 25; i++) {
                Pause.briefly();
              }
              return other;
            })
        .join();
  }

  private static void updateUnchecked(Path file) {
    try {
      update(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void stall(Path file) throws IOException {
    AtomicFile.write(
        file,
        out -> {
          out.write("new".getBytes(UTF_8));
          awaitParent();
        });
  }

  private static void stallWhileAHookWaits(Path file) throws IOException {
    CountDownLatch saved = new CountDownLatch(1);
    Runnable hook =
        () -> {
          try {
            Thread.sleep(200);
            System.out.println("ending");
            saved.await();
          } catch (InterruptedException e) {
            throw new AssertionError(e);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
    try {
      stall(file);
    } finally {
      saved.countDown();
    }
  }

  private static void awaitParent() throws IOException {
    System.out.println("waiting");
    System.in.readAllBytes();
  }
}
