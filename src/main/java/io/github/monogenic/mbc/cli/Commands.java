package io.github.monogenic.mbc.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns whatever goes wrong into a message and an exit status. */
@Command(
    name = "mbc",
    description = "Recognises faces by Monogenic Binary Coding.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = "%nStart with 'mbc demo'. 'mbc COMMAND --help' tells more.")
final class Commands {
  private static final List<String> NAMES =
      List.of(
          "demo",
          "evaluate",
          "compare",
          "train",
          "enroll",
          "list",
          "remove",
          "identify",
          "calibrate",
          "extract",
          "inspect");

  private Commands() {}

  static int run(Console console, String... args) {
    try (console) {
      parse(console, args).ifPresent(command -> command.runOn(console));
    } catch (ParameterException e) {
      explain(e, console);
      return CommandLine.ExitCode.USAGE;
    } catch (RuntimeException | Error e) {
      console.fail(Messages.of(e));
    }
    return console.failed() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
  }

  /** The command to run; empty if help was asked for and given. */
  private static Optional<BaseCommand> parse(Console console, String... args) {
    // Reading a command's options is a good part of start-up, so only the named one's are read.
    boolean named = args.length > 0 && NAMES.contains(args[0]);
    CommandLine root = new CommandLine(new Commands());
    root.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    for (String name : named ? List.of(args[0]) : NAMES) {
      root.addSubcommand(name, named(name));
    }
    root.setExpandAtFiles(false).setUsageHelpWidth(100).setUsageHelpLongOptionsMaxWidth(30);
    List<CommandLine> parsed = root.parseArgs(args).asCommandLineList();
    CommandLine last = parsed.get(parsed.size() - 1);
    if (parsed.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      last.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(console::print);
      return Optional.empty();
    }
    if (last.getCommand() instanceof BaseCommand command) {
      return Optional.of(command);
    }
    throw new ParameterException(root, "name a command");
  }

  private static BaseCommand named(String name) {
    return switch (name) {
      case "demo" -> new DemoCommand();
      case "evaluate" -> new EvaluateCommand();
      case "compare" -> new CompareCommand();
      case "train" -> new TrainCommand();
      case "enroll" -> new EnrollCommand();
      case "list" -> new ListCommand();
      case "remove" -> new RemoveCommand();
      case "identify" -> new IdentifyCommand();
      case "calibrate" -> new CalibrateCommand();
      case "extract" -> new ExtractCommand();
      case "inspect" -> new InspectCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static void explain(ParameterException e, Console console) {
    console.fail(Messages.of(e));
    if (e.getCommandLine().getParent() == null) {
      e.getCommandLine().getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(console::note);
      return;
    }
    if (e instanceof UnmatchedArgumentException unknown && !unknown.getSuggestions().isEmpty()) {
      console.note("Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?");
    }
    console.note("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
  }
}
