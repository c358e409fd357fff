package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.OpenSetProtocol;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.eval.Protocol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that choose a protocol, and its faces. */
final class ProtocolOptions {
  @Parameters(arity = "0..1", paramLabel = "FACES", description = BaseCommand.FACES)
  private @Nullable Path faces;

  @Option(
      names = "--enroll",
      order = 1,
      paramLabel = "N",
      description = "Enrol each run of N of every person's images in turn, and identify the rest.")
  private @Nullable Integer enroll;

  @Option(names = "--gallery", order = 2, paramLabel = "FACES", description = "The faces to enrol.")
  private @Nullable Path gallery;

  @Option(
      names = "--probes",
      order = 3,
      paramLabel = "FACES",
      description = "The faces to identify.")
  private @Nullable Path probes;

  @Option(
      names = "--pairs",
      order = 4,
      paramLabel = "FILE",
      description = "Pairs to judge the same or different, in LFW's format.")
  private @Nullable Path pairs;

  @Option(
      names = "--images",
      order = 5,
      paramLabel = "DIR",
      description = "The folder of the pairs' images.")
  private @Nullable Path images;

  @Option(
      names = "--folds",
      order = 6,
      paramLabel = "K",
      description = "With --enroll: test each of K folds of people, and learn from the others.")
  private @Nullable Integer folds;

  /**
   * Reads the faces of a protocol in which nobody is a stranger, and adds what they are to the
   * facts.
   */
  Protocol read(BaseCommand command, FaceLocator locator, Map<String, String> facts)
      throws IOException {
    requireOneSource(command);
    if (pairs != null) {
      List<Pair> all = Pair.read(pairs, requireNonNull(images), locator);
      facts.put("data", all.size() + " pairs");
      return Protocol.verifying(all);
    }
    Integer count = folds;
    return choose(
        command,
        locator,
        facts,
        count == null ? Protocol::enrolling : (n, all) -> Protocol.crossValidating(count, n, all),
        Protocol::identifying);
  }

  /** The same for the open-set test. */
  OpenSetProtocol readOpenSet(BaseCommand command, FaceLocator locator, Map<String, String> facts)
      throws IOException {
    requireOneSource(command);
    command.require(
        pairs == null && folds == null, "--open-set goes with neither --pairs nor --folds");
    return choose(
        command, locator, facts, OpenSetProtocol::enrolling, OpenSetProtocol::identifying);
  }

  /** What a method that learns does so from, if it is given no training set. */
  String ownTrainingFaces() {
    return pairs == null && folds == null ? "each gallery" : "the other folds' people";
  }

  private void requireOneSource(BaseCommand command) {
    boolean two =
        Stream.of(faces, enroll, gallery, probes, pairs, images).filter(Objects::nonNull).count()
            == 2;
    command.require(
        two
            && ((faces != null && enroll != null)
                || (gallery != null && probes != null)
                || (pairs != null && images != null)),
        "give FACES with --enroll N, or --gallery with --probes, or --pairs with --images");
    command.require(enroll == null || enroll > 0, "--enroll must be at least 1, not " + enroll);
    command.require(folds == null || enroll != null, "--folds goes with FACES and --enroll N");
    command.require(folds == null || folds > 1, "--folds must be at least 2, not " + folds);
  }

  private <P> P choose(
      BaseCommand command,
      FaceLocator locator,
      Map<String, String> facts,
      BiFunction<Integer, DataSet, P> enrolling,
      BiFunction<DataSet, DataSet, P> identifying)
      throws IOException {
    if (faces != null) {
      DataSet all = command.read(faces, locator);
      facts.put("data", Messages.of(all));
      return enrolling.apply(requireNonNull(enroll), all);
    }
    DataSet known = command.read(requireNonNull(gallery), locator);
    DataSet asked = command.read(requireNonNull(probes), locator);
    facts.put("gallery", Messages.of(known));
    facts.put("probes", Messages.of(asked));
    return identifying.apply(known, asked);
  }

  @Override
  public String toString() {
    if (faces != null) {
      return faces + ", " + enroll + " enrolled";
    }
    return pairs != null ? "the pairs of " + pairs : probes + " against " + gallery;
  }
}
