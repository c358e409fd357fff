package io.github.monogenic.mbc.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.OpenSetProtocol;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
  private static final List<LabelledFace> FACES = new SyntheticFaces(1).crops(8, 3);
  private static final Protocol PROTOCOL = Protocol.enrolling(1, FACES);
  private static final Recognizer<Double> POOR = byOnePixel((a, b) -> -Math.abs(a - b));

  private static Result goodRanks;
  private static Result poorRanks;
  private static OpenSetResult poorDoor;

  @BeforeAll
  static void evaluate() {
    goodRanks = PROTOCOL.evaluate(Mbc.paper());
    poorRanks = PROTOCOL.evaluate(POOR);
    poorDoor = OpenSetProtocol.enrolling(1, FACES).evaluate(POOR);
  }

  @Test
  void eachMethodHasItsFiguresAndALineOfItsOwnColourOnEverySharedChart() throws IOException {
    Results results =
        Results.NONE.with("good", goodRanks).with("poor", poorRanks).with("poor", poorDoor);
    List<Chart> charts = new Charts(results).all();

    assertThat(charts)
        .map(chart -> chart.lines().stream().map(Line::name).toList())
        .startsWith(List.of("poor"), List.of("good", "poor"), List.of("good", "poor"))
        .hasSize(5);
    assertThat(charts.get(0).lines().get(0).colour())
        .isEqualTo(charts.get(1).lines().get(1).colour())
        .isNotEqualTo(charts.get(1).lines().get(0).colour());
    for (Chart chart : charts) {
      BufferedImage image = chart.draw();
      int[] pixels =
          image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
      assertThat(chart.lines())
          .allMatch(line -> Arrays.stream(pixels).anyMatch(rgb -> rgb == line.colour().getRGB()));
    }
    assertThat(
            html(
                Report.titled("Both")
                    .with("good", goodRanks)
                    .with("poor", poorRanks)
                    .with("poor", poorDoor)))
        .containsSubsequence(
            "members named",
            "poor",
            poorDoor.membersNamed().toString(),
            "rank-1",
            "good",
            goodRanks.accuracy().toString(),
            "poor",
            poorRanks.accuracy().toString());
  }

  @Test
  void theDoorsCurveRunsFromOneStrangerNamedToAll() {
    Curve curve = Curve.door(poorDoor);
    List<OpenSetResult.Point> points = poorDoor.curve();
    double one = 1.0 / poorDoor.strangerProbes();
    int second =
        (int) points.stream().takeWhile(point -> point.strangersNamed() < 1.5 * one).count();

    assertThat(curve.x()).startsWith(one).endsWith(1.0);
    assertThat(curve.y())
        .isSorted()
        .startsWith(points.get(second - 1).membersNamed())
        .endsWith(points.get(points.size() - 1).membersNamed());
  }

  @Test
  void twentyFourMethodsLookDifferent() {
    assertThat(IntStream.range(0, 24).mapToObj(i -> new Line("", i, Curve.cmc(poorRanks))))
        .map(line -> List.of(line.colour(), line.stroke()))
        .doesNotHaveDuplicates();
  }

  @Test
  void usersTextStaysText() throws IOException {
    String text = "<script>{{title}}\"&李";

    assertThat(
            html(
                Report.titled(text)
                    .with(text, poorRanks)
                    .with(text, poorDoor)
                    .withWarnings(List.of(text))
                    .withSettings(Map.of(text, text))))
        .contains("&lt;script&gt;{{title}}&quot;&amp;李")
        .doesNotContain("<script");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-12, 1e-9, 1e12})
  void scoresOfAnyRangeCanBeDrawn(double scale) throws IOException {
    Result result = PROTOCOL.evaluate(byOnePixel((a, b) -> 1 - scale * Math.abs(a - b)));

    assertThat(html(Report.titled("").with("odd", result))).contains("(CMC)", "(ROC)");
  }

  @Test
  void onePersonGivesNoCurveThatNeedsImpostors() throws IOException {
    Result result = Protocol.enrolling(1, FACES.subList(0, 3)).evaluate(POOR);

    assertThat(html(Report.titled("").with("alone", result)))
        .contains("(CMC)")
        .doesNotContain("(ROC)");
  }

  @Test
  void refusesASecondResultUnderOneNameAndSavesNoEmptyPage(@TempDir Path folder)
      throws IOException {
    Report empty = Report.titled("Nothing");
    Report one = empty.with("poor", poorRanks);
    Path file = Files.writeString(folder.resolve("report.html"), "the last report");

    assertThatThrownBy(() -> one.with("poor", goodRanks)).hasMessageContaining("'poor'");
    assertThatThrownBy(() -> empty.save(file)).hasMessageContaining("no results");
    assertThat(file).hasContent("the last report");
    one.save(file);
    assertThat(Files.readString(file).substring(0, 128)).contains(Report.MARK);
  }

  private static String html(Report report) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    report.writeTo(out);
    return out.toString(UTF_8);
  }

  private static Recognizer<Double> byOnePixel(DoubleBinaryOperator similarity) {
    return new Recognizer<>() {
      @Override
      public Double extract(Face face) {
        return (double) face.render(Framing.STANDARD).at(20, 20);
      }

      @Override
      public double similarity(Double probe, Double known) {
        return similarity.applyAsDouble(probe, known);
      }
    };
  }
}
