package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.eval.Protocol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that choose one of the three protocols, and its faces. */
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

  boolean haveGallery() {
    return pairs == null;
  }

  /** Reads the faces, and adds what they are to the facts. */
  Protocol read(BaseCommand command, FaceLocator locator, Map<String, String> facts)
      throws IOException {
    boolean two =
        Stream.of(faces, enroll, gallery, probes, pairs, images).filter(Objects::nonNull).count()
            == 2;
    if (two && faces != null && enroll != null) {
      command.require(enroll > 0, "--enroll must be at least 1, not " + enroll);
      DataSet all = command.read(faces, locator);
      facts.put("data", Messages.of(all));
      return Protocol.enrolling(enroll, all);
    }
    if (two && gallery != null && probes != null) {
      DataSet known = command.read(gallery, locator);
      DataSet asked = command.read(probes, locator);
      facts.put("gallery", Messages.of(known));
      facts.put("probes", Messages.of(asked));
      return Protocol.identifying(known, asked);
    }
    command.require(
        two && pairs != null && images != null,
        "give FACES with --enroll N, or --gallery with --probes, or --pairs with --images");
    List<Pair> all = Pair.read(requireNonNull(pairs), requireNonNull(images), locator);
    facts.put("data", all.size() + " pairs");
    return Protocol.verifying(all);
  }

  @Override
  public String toString() {
    if (faces != null) {
      return faces + ", " + enroll + " enrolled";
    }
    return pairs != null ? "the pairs of " + pairs : probes + " against " + gallery;
  }
}
