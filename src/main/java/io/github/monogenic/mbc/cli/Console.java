package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.work.Progress;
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

  private final PrintWriter out;
  private final PrintWriter err;
  private final Optional<ProgressLine> bar;
  private int statusWidth;
  private boolean failed;

  Console(Writer out, Writer err, boolean terminal) {
    this.out = new PrintWriter(out, true);
    this.err = new PrintWriter(err, true);
    this.bar = terminal ? Optional.of(new ProgressLine(this::status)) : Optional.empty();
  }

  Progress progress() {
    return bar.isPresent() ? bar.get() : (task, done, total) -> {};
  }

  void print(String line) {
    write(out, line);
  }

  void print(Json object) {
    write(out, object.toString());
  }

  void note(String message) {
    write(err, message);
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

  synchronized boolean failed() {
    return failed;
  }

  @Override
  public void close() {
    bar.ifPresent(ProgressLine::close);
    if (out.checkError()) {
      fail("standard output could not be written");
    }
  }

  /** A name can neither steer the terminal nor forge a line. JSON reads these escapes too. */
  private synchronized void write(PrintWriter stream, String line) {
    status("");
    stream.println(
        UNPRINTABLE
            .matcher(line)
            .replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0))));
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
