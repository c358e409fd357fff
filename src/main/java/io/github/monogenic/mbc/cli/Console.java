package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.work.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Answers on standard output; messages and progress on standard error. Thread-safe. */
final class Console implements AutoCloseable {
  private static final int MOST_LISTED = 10;

  /** Control characters, line separators, and the marks that reverse the text after them. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}]");

  private final Writer out;
  private final PrintWriter err;
  private final Optional<ProgressLine> bar;
  private int statusWidth;
  private boolean failed;
  private boolean outClosed;

  /** Ends a command whose answers can no longer be written. */
  static final class ClosedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private ClosedException() {
      super("stopped early and changed no file, as standard output was closed");
    }
  }

  Console(Writer out, Writer err, boolean terminal) {
    this.out = out;
    this.err = new PrintWriter(err, true);
    this.bar = terminal ? Optional.of(new ProgressLine(this::status)) : Optional.empty();
  }

  Progress progress() {
    return bar.isPresent() ? bar.get() : (task, done, total) -> {};
  }

  synchronized void print(String line) {
    if (outClosed) {
      return;
    }
    status("");
    try {
      out.append(printable(line)).append(System.lineSeparator()).flush();
    } catch (IOException e) {
      outClosed = true;
      // A reader that has seen enough, as head has, is no error.
      if (!"Broken pipe".equals(e.getMessage())) {
        fail("cannot write to standard output: " + e.getMessage());
      }
    }
  }

  void print(Json object) {
    print(object.toString());
  }

  /** Long work calls this between its answers, so that it ends when their reader has gone. */
  synchronized void requireOpen() {
    if (outClosed) {
      throw new ClosedException();
    }
  }

  synchronized void note(String message) {
    status("");
    err.println(printable(message));
  }

  /** Names the first few of a list. */
  void noteSome(String what, List<?> items) {
    items.stream().limit(MOST_LISTED).forEach(item -> note("mbc: " + what + ": " + item));
    if (items.size() > MOST_LISTED) {
      note("mbc: and " + (items.size() - MOST_LISTED) + " more");
    }
  }

  /** Reports an error, and makes the exit status say so. */
  synchronized void fail(String message) {
    failed = true;
    note("mbc: " + message);
  }

  /** Reports what ended a command. A reader that left is no error, if all was well until then. */
  synchronized void fail(Throwable cause) {
    if (failed || !(cause instanceof ClosedException)) {
      fail(Messages.of(cause));
    }
  }

  synchronized boolean failed() {
    return failed;
  }

  @Override
  public void close() {
    bar.ifPresent(ProgressLine::close);
  }

  /** A name can neither steer the terminal nor forge a line. JSON reads these escapes too. */
  static String printable(String line) {
    return UNPRINTABLE
        .matcher(line)
        .replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0)));
  }

  /** Draws over the line that the last status took. */
  private synchronized void status(String text) {
    if (statusWidth > 0 || !text.isEmpty()) {
      err.print("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())) + "\r");
      err.flush();
      statusWidth = text.length();
    }
  }
}
