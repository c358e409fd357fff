package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose a method and its settings: one for each {@link Setting}. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class MethodOptions {
  private static final int FIRST_SETTING = 100;

  private final boolean listed;
  private CommandSpec command;

  @Option(
      names = "--method",
      order = 30,
      paramLabel = "NAME",
      completionCandidates = Methods.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: mbc, or mbc-f when training.")
  private @Nullable String method;

  @Option(
      names = "--preset",
      order = 31,
      paramLabel = "NAME",
      completionCandidates = Presets.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. 'mbc train --help' lists the settings that change it.")
  private @Nullable String preset;

  @Option(
      names = "--size",
      order = 32,
      paramLabel = "WxH",
      description = "The size to which faces are brought.")
  private @Nullable String size;

  private MethodOptions(boolean listed) {
    this.listed = listed;
  }

  /** With every setting in the help. */
  static MethodOptions inFull() {
    return new MethodOptions(true);
  }

  /** With the same options, but a help that is not swamped by them. */
  static MethodOptions inBrief() {
    return new MethodOptions(false);
  }

  @Spec(Spec.Target.MIXEE)
  void addSettingsTo(CommandSpec owner) {
    command = owner;
    for (Setting setting : Setting.values()) {
      owner.addOption(
          OptionSpec.builder("--" + setting.key())
              .type(String.class)
              .paramLabel("VALUE")
              .order(FIRST_SETTING + owner.options().size())
              .description(sentence(setting.description()))
              .hidden(!listed)
              .build());
    }
  }

  private static String sentence(String phrase) {
    return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1).replace("%", "%%") + ".";
  }

  /** What the options describe, untrained. */
  Mbc build() {
    return build(Method.MBC);
  }

  /** The same, with another method unless one is named. */
  Mbc build(Method byDefault) {
    return apply(byDefault, Map.of());
  }

  /** A model, if one is given, or else what the options describe, which must need no training. */
  Mbc ready(@Nullable Path model) throws IOException {
    if (model != null) {
      return agreeing(Mbc.load(model), model);
    }
    Mbc mbc = build();
    if (mbc.needsTraining()) {
      throw new ParameterException(
          command.commandLine(),
          mbc.method().label()
              + " has to learn: make a model with 'mbc train', and pass it as --model");
    }
    return mbc;
  }

  /** Returns what a file holds, unless an option asks for something else. */
  Mbc agreeing(Mbc stored, Path file) {
    if (preset == null && method == null && given().isEmpty()) {
      return stored;
    }
    Map<String, String> own = described(stored);
    boolean sameMethod = method(stored.method()) == stored.method();
    Map<String, String> asked =
        described(
            apply(stored.method(), preset == null && sameMethod ? stored.settings() : Map.of()));
    asked.forEach(
        (key, value) -> {
          if (!value.equals(own.get(key))) {
            throw new ParameterException(
                command.commandLine(),
                "%s fixes %s at %s, but the options ask for %s"
                    .formatted(file, key, own.get(key), value));
          }
        });
    return stored;
  }

  /** A warning, if options change settings that will have no part in a recogniser's scores. */
  Optional<String> idleSettings(Mbc mbc) {
    boolean changed =
        given().keySet().stream().anyMatch(setting -> setting != Setting.SECOND_STAGE);
    return changed && hasSecondStage(mbc)
        ? Optional.of(
            "the second stage decides, so the changed settings only choose its candidates; to measure them, add --second-stage false")
        : Optional.empty();
  }

  static boolean hasSecondStage(Mbc mbc) {
    return Boolean.parseBoolean(mbc.settings().get(Setting.SECOND_STAGE.key()));
  }

  /** The method and every setting, by name. */
  static Map<String, String> described(Mbc mbc) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("method", mbc.method().label());
    all.putAll(mbc.settings());
    return all;
  }

  private Mbc apply(Method byDefault, Map<String, String> inherited) {
    return BaseCommand.usage(
        command,
        () -> {
          MbcBuilder builder = preset == null ? Mbc.builder() : Mbc.builder(Preset.named(preset));
          builder.method(method(byDefault));
          Map<Setting, String> given = given();
          for (Setting setting : Setting.values()) {
            String value = given.getOrDefault(setting, inherited.get(setting.key()));
            if (value != null) {
              builder.set(setting, value);
            }
          }
          return builder.build();
        });
  }

  private Method method(Method byDefault) {
    return BaseCommand.usage(command, () -> method == null ? byDefault : Method.named(method));
  }

  private Map<Setting, String> given() {
    Map<Setting, String> given = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      String value = command.findOption("--" + setting.key()).getValue();
      if (value != null) {
        given.put(setting, value);
      }
    }
    if (size != null) {
      String[] sides = size.split("[xX]", -1);
      if (sides.length != 2) {
        throw new ParameterException(
            command.commandLine(), "--size needs WxH, such as 112x112, not '" + size + "'");
      }
      if (given.put(Setting.WIDTH, sides[0]) != null
          || given.put(Setting.HEIGHT, sides[1]) != null) {
        throw new ParameterException(
            command.commandLine(), "give --size or --width and --height, not both");
      }
    }
    return given;
  }

  static final class Methods implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Method.values()).map(Method::label).iterator();
    }
  }

  static final class Presets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Preset.values()).map(Preset::label).iterator();
    }
  }
}
