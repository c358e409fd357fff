package io.github.monogenic.mbc.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonReportTest {
  @Test
  void drawsTwoMethodsWithNoFurtherDependency(@TempDir Path folder) throws IOException {
    Protocol protocol = Protocol.enrolling(1, new SyntheticFaces(1).crops(4, 2));
    Path page = folder.resolve("report.html");

    Report.titled("Two presets")
        .with("default", protocol.evaluate(Mbc.defaults()))
        .with("paper", protocol.evaluate(Mbc.paper()))
        .save(page);

    assertThat(page)
        .content()
        .containsSubsequence("(ROC)", "data:image/png;base64,", "default", "paper");
  }
}
