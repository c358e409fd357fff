package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.OpenSetProtocol;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluateCommandTest {
  @TempDir Path folder;
  private Path faces;

  @BeforeEach
  void drawPeople() throws IOException {
    faces = Pictures.people(folder.resolve("faces"), 0, 4, 3);
  }

  @Test
  void givesTheLibrarysFiguresAndScores() throws IOException {
    Path scores = folder.resolve("scores.csv");
    DataSet data = DataSet.read(faces, FaceLocator.cropped());
    Mbc mbc = Mbc.builder(Preset.PAPER).size(64, 72).scales(2).build();
    Result expected = Protocol.enrolling(1, data).evaluate(mbc);

    JsonObject json =
        ok(
                "evaluate",
                faces,
                "--enroll",
                1,
                "--cropped",
                "--json",
                "--scores",
                scores,
                "--preset",
                "paper",
                "--size",
                "64x72",
                "--scales",
                2)
            .json();

    assertThat(json.get("rank1").getAsDouble()).isEqualTo(expected.accuracy().value());
    assertThat(json.get("eer").getAsDouble()).isEqualTo(expected.equalErrorRate().value());
    assertThat(json.get("vr_at_far_0.001").isJsonNull()).isTrue();
    double score = mbc.similarity(mbc.extract(data.get(0).face()), mbc.extract(data.get(1).face()));
    assertThat(Files.readAllLines(scores))
        .hasSize(1 + 12 * 8)
        .startsWith("probe,gallery,score", data.get(0) + "," + data.get(1) + "," + score);
  }

  @Test
  void trainingMakesTheMethodMbcFAndNeverUsesProbes() throws IOException {
    Path others = Pictures.people(folder.resolve("others"), 4, 6, 3);

    assertThat(
            ok("evaluate", faces, "--enroll", 1, "--train", others, "--cropped", "--json")
                .each("method"))
        .containsExactly("mbc-f");
    Outcome.of("evaluate", faces, "--enroll", 1, "--train", faces, "--cropped")
        .exited(1, "must not learn");
    Outcome.of("evaluate", "--gallery", faces, "--probes", faces, "--cropped")
        .exited(0, "match themselves: 12");
  }

  @Test
  void theOpenSetGivesTheLibrarysFractions() throws IOException {
    OpenSetResult expected =
        OpenSetProtocol.enrolling(1, DataSet.read(faces, FaceLocator.cropped()))
            .atFalseAcceptRate(0.2)
            .evaluate(Mbc.defaults());

    JsonObject json =
        ok(
                "evaluate",
                faces,
                "--enroll",
                1,
                "--open-set",
                "--false-accept-rate",
                "20%",
                "--cropped",
                "--json")
            .json();

    assertThat(json.get("members_named").getAsDouble())
        .isPositive()
        .isEqualTo(expected.membersNamed().value());
    assertThat(json.get("strangers_named").getAsDouble())
        .isEqualTo(expected.strangersNamed().value());
    assertThat(json.get("false_accept_rate").getAsDouble()).isEqualTo(0.2);
    assertThat(json.get("stranger_probes").getAsInt()).isEqualTo(12);
  }

  @Test
  void theOpenSetTakesTwoListsAndATrainingSet() throws IOException {
    Path known = Pictures.people(folder.resolve("known"), 0, 2, 1);
    Path others = Pictures.people(folder.resolve("others"), 4, 6, 3);

    JsonObject json =
        ok(
                "evaluate",
                "--gallery",
                known,
                "--probes",
                faces,
                "--train",
                others,
                "--open-set",
                "--cropped",
                "--json")
            .json();

    assertThat(json.get("method").getAsString()).isEqualTo("mbc-f");
    assertThat(json.get("member_probes").getAsInt()).isEqualTo(6);
    assertThat(json.get("stranger_probes").getAsInt()).isEqualTo(18);
  }

  @Test
  void foldsOfPeopleHaveAStandardError() {
    JsonObject json =
        ok("evaluate", faces, "--enroll", 1, "--folds", 2, "--cropped", "--json").json();

    assertThat(json.get("folds").getAsInt()).isEqualTo(2);
    assertThat(json.get("rank1_se").getAsDouble())
        .isEqualTo(json.get("rank1_sd").getAsDouble() / Math.sqrt(2));
  }

  @Test
  void refusesOptionsThatWouldHaveNoEffect() {
    Outcome.of("evaluate", faces, "--enroll", 1, "--false-accept-rate", 0.1)
        .exited(2, "--open-set");
    Outcome.of("evaluate", faces, "--enroll", 1, "--open-set", "--folds", 2).exited(2, "--folds");
    Outcome.of("evaluate", "--gallery", faces, "--probes", faces, "--folds", 2)
        .exited(2, "--enroll");
    Outcome.of("evaluate", faces, "--enroll", 1, "--open-set", "--scores", folder.resolve("s.csv"))
        .exited(2, "--scores");
  }

  @Test
  void aSweepIsToldThatTheSecondStageHidesItsSettings() {
    assertThat(ok("evaluate", faces, "--enroll", 1, "--cropped", "--scales", 2).err())
        .contains("--second-stage false");
    assertThat(
            ok(
                    "evaluate",
                    faces,
                    "--enroll",
                    1,
                    "--cropped",
                    "--scales",
                    2,
                    "--second-stage",
                    false)
                .err())
        .doesNotContain("warning");
  }

  @Test
  void judgesPairsInAFixedBox() throws IOException {
    for (int i = 0; i < 4; i++) {
      Pictures.crop(
          folder.resolve("lfw/n%d/n%d_000%d.png".formatted(i / 2, i / 2, i % 2 + 1)), i / 2, 0);
    }
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.txt"), "2 1\nn0 1 2\nn0 1 n1 1\nn1 1 2\nn0 2 n1 2\n");

    Outcome outcome =
        ok(
            "evaluate",
            "--pairs",
            pairs,
            "--images",
            folder.resolve("lfw"),
            "--crop",
            "4,4,100,100",
            "--json");

    assertThat(outcome.each("accuracy")).containsExactly("1.0");
    assertThat(outcome.each("folds")).containsExactly("2");
  }

  @Test
  void aPhotoWithoutAFaceIsAReportedMiss() throws IOException {
    for (int person = 0; person < 2; person++) {
      Pictures.write(
          folder.resolve("known/p" + person + "/0.png"), Pictures.WORLD.photo(person, 0));
    }
    Pictures.write(folder.resolve("asked/p0/0.png"), Pictures.WORLD.photo(0, 0));
    Path empty = Pictures.write(folder.resolve("asked/p1/0.png"), Pictures.gradient());

    Outcome outcome =
        Outcome.of(
            "evaluate",
            "--gallery",
            folder.resolve("known"),
            "--probes",
            folder.resolve("asked"),
            "--json");

    assertThat(outcome.exited(0, "no face found: " + empty, "--cropped").each("rank1"))
        .containsExactly("0.5");
  }

  @Test
  void aDamagedImageEndsItAndLeavesNoScores() throws IOException {
    Path damaged = Files.writeString(faces.resolve("p1/1.png"), "cut");
    Path scores = folder.resolve("scores.csv");

    Outcome.of("evaluate", faces, "--enroll", 1, "--cropped", "--scores", scores)
        .exited(1, damaged.toString());

    assertThat(scores).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--scores", "--report"})
  void anOutputReplacesOnlyItsOwnKind(String option) throws IOException {
    Path list = Files.writeString(folder.resolve("list.csv"), "path,person\n");
    Path output = folder.resolve("output");

    Outcome.of("evaluate", faces, "--enroll", 1, "--cropped", option, list)
        .exited(1, "not overwritten");
    ok("evaluate", faces, "--enroll", 1, "--cropped", option, output);
    ok("evaluate", faces, "--enroll", 2, "--cropped", option, output);

    assertThat(list).hasContent("path,person");
  }
}
