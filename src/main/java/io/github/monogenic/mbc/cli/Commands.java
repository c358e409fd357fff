package io.github.monogenic.mbc.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
  /** In the order of the help. */
  private enum Name {
    DEMO,
    COMPARE,
    ENROLL,
    IDENTIFY,
    WATCH,
    LIST,
    REMOVE,
    RENAME,
    MERGE,
    REPLACE,
    AUDIT,
    GROUP,
    INSPECT,
    TRAIN,
    CALIBRATE,
    EVALUATE,
    EXTRACT;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    BaseCommand command() {
      return switch (this) {
        case DEMO -> new DemoCommand();
        case COMPARE -> new CompareCommand();
        case ENROLL -> new EnrollCommand();
        case IDENTIFY -> new IdentifyCommand();
        case WATCH -> new WatchCommand();
        case LIST -> new ListCommand();
        case REMOVE -> new RemoveCommand();
        case RENAME -> new RenameCommand();
        case MERGE -> new MergeCommand();
        case REPLACE -> new ReplaceCommand();
        case AUDIT -> new AuditCommand();
        case GROUP -> new GroupCommand();
        case INSPECT -> new InspectCommand();
        case TRAIN -> new TrainCommand();
        case CALIBRATE -> new CalibrateCommand();
        case EVALUATE -> new EvaluateCommand();
        case EXTRACT -> new ExtractCommand();
      };
    }
  }

  private Commands() {}

  static int run(Console console, String... args) {
    try (console) {
      parse(console, args).ifPresent(command -> command.runOn(console));
    } catch (ParameterException e) {
      explain(e, console);
      return CommandLine.ExitCode.USAGE;
    } catch (RuntimeException | Error e) {
      console.fail(e);
    }
    return console.failed() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
  }

  /** The command to run; empty if help was asked for and given. */
  private static Optional<BaseCommand> parse(Console console, String... args) {
    // Reading a command's options is a good part of start-up, so only the named one's are read.
    List<Name> named =
        Stream.of(Name.values())
            .filter(name -> args.length > 0 && name.word().equals(args[0]))
            .toList();
    CommandLine root = new CommandLine(new Commands());
    root.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    for (Name name : named.isEmpty() ? List.of(Name.values()) : named) {
      root.addSubcommand(name.word(), name.command());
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
