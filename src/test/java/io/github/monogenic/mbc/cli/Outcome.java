package io.github.monogenic.mbc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** What a command did, run in this process. */
record Outcome(int status, String out, String err) {
  static Outcome of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
    int status = Commands.run(new Console(out, err, false), words);
    assertThat(err.toString()).doesNotContain("\tat ", "unexpected ", "Exception");
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Runs a command that must succeed. */
  static Outcome ok(Object... args) {
    return of(args).exited(0);
  }

  Outcome exited(int expected, String... saying) {
    assertThat(status).as("the status of %s", this).isEqualTo(expected);
    Stream.of(saying).forEach(words -> assertThat(err).contains(words));
    return this;
  }

  List<JsonObject> lines() {
    return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  JsonObject json() {
    assertThat(lines()).hasSize(1);
    return lines().get(0);
  }

  /** A field of each line, with "null" where it is null or absent. */
  List<String> each(String field) {
    return lines().stream()
        .map(line -> line.get(field))
        .map(value -> value == null || value.isJsonNull() ? "null" : value.getAsString())
        .toList();
  }
}
