package io.github.monogenic.mbc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "evalute | Commands:",
        "compare a b --croped | Did you mean --cropped",
        "evaluate faces | --enroll N",
        "evaluate faces --enroll 1 --gallery g | --enroll N",
        "evaluate faces --enroll 0 | at least 1",
        "evaluate --pairs p --images i --open-set | neither --pairs nor --folds",
        "evaluate faces --enroll 1 --method lbp | lbp",
        "evaluate faces --enroll 1 --scales 99 | 99",
        "compare a | IMAGE",
        "compare a b --cropped --crop 1,1,9,9 | not both",
        "compare a b --crop 1,1,9 | X,Y,W,H",
        "compare a b --size 64 | WxH",
        "compare a b --preset best | best",
        "compare a b --threads 0 | threads",
        "compare a b --false-accept-rate 5 | above 0 and up to 0.5",
        "compare a b --method mbc-f | mbc train",
        "extract faces --out x.txt | .npy or .csv",
        "identify g x --top 0 | at least 1",
        "calibrate faces | --gallery",
        "calibrate --gallery g | --reset",
        "compare a b --explain why.jpg | .png",
        "compare a b --explain why.png --preset paper | second stage",
        "remove g | PERSON or --template",
        "remove g ada --template 1 | PERSON or --template",
        "rename g ada | NEW",
        "rename g ada Zo\uFFFD | UTF-8",
        "group photos --list people.mbc | .csv",
        "group photos --scales 2 --second-stage false | calibrate",
        "enroll g --person Zo\uFFFD x | UTF-8"
      })
  void wrongUsageExitsWith2AndSaysWhy(String line, String reason) {
    assertThat(Outcome.of((Object[]) line.split(" ", -1)).exited(2, reason).out()).isEmpty();
  }

  @Test
  void helpListsEverySettingAndMethod() {
    Outcome.of().exited(2, "demo");
    assertThat(Outcome.ok("--help").out()).contains("demo", "identify", "inspect");
    String help = Outcome.ok("evaluate", "--help").out();
    assertThat(Setting.values())
        .allSatisfy(setting -> assertThat(help).contains("--" + setting.key()));
    assertThat(help).contains("monogenic-pca");
  }

  @Test
  void runningOutOfMemorySaysWhatToDo() {
    assertThat(Messages.of(new OutOfMemoryError("Java heap space"))).contains("JAVA_OPTS=-Xmx");
  }

  @Test
  void theDemoRecognisesItsPeople() {
    Outcome demo = Outcome.of("demo", "--json").exited(0, "synthetic");

    assertThat(demo.json().get("rank1").getAsDouble()).isGreaterThan(0.9);
    assertThat(demo.json().get("members_named").getAsDouble()).isGreaterThan(0.7);
    assertThat(demo.json().get("strangers_named").getAsDouble()).isLessThan(0.06);
  }
}
