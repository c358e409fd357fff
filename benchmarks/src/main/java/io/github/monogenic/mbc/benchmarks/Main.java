package io.github.monogenic.mbc.benchmarks;

import io.github.monogenic.mbc.benchmarks.accuracy.Accuracy;
import io.github.monogenic.mbc.benchmarks.speed.GroupingSpeed;
import io.github.monogenic.mbc.benchmarks.speed.Speed;
import picocli.CommandLine;

/** The entry point of the launcher, {@code benchmarks/run}. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Speed())
            .addSubcommand(new Accuracy())
            .addSubcommand(new Constants())
            .addSubcommand(new GroupingSpeed())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }
}
