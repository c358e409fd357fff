package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** The command line's entry point. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with 0 on success, 1 if any input failed, or 2 for wrong usage. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    // picocli would otherwise load every date and SQL type at each start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    Console console = new Console(utf8(FileDescriptor.out), utf8(FileDescriptor.err), isTerminal());
    System.exit(Commands.run(console, args));
  }

  /** Java cannot ask about standard error alone, so the launcher says. Without it, we guess. */
  @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24 the guess is always yes.
  private static boolean isTerminal() {
    String told = System.getProperty("mbc.terminal");
    return told == null ? System.console() != null : Boolean.parseBoolean(told);
  }

  private static Writer utf8(FileDescriptor stream) {
    return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
  }
}
