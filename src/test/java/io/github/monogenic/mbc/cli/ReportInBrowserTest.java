package io.github.monogenic.mbc.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Opens a report in Chromium. Skipped unless it and its driver are on the PATH. */
class ReportInBrowserTest {
  private static final String NAME = "<script>document.title='x'</script>\"><b>Zoë & 李";

  @TempDir Path folder;

  @Test
  void showsFiguresChartsAndMistakesWithNamesAsText() throws IOException {
    File browser = onPath("chromium", "chromium-browser", "google-chrome");
    File driver = onPath("chromedriver");
    Path report = reportWithOneMistake();

    ChromeDriver page = open(browser, driver);
    try {
      page.get(report.toUri().toString());

      assertThat(page.getTitle()).startsWith("mbc on ");
      assertThat(page.findElement(By.id("figures")).getText()).contains("rank-1", "75.0%");
      assertThat(page.findElement(By.id("settings")).getText()).contains("scales");
      assertThat(page.findElements(By.cssSelector("#charts img"))).hasSize(3);
      assertThat(page.findElements(By.tagName("img")))
          .allSatisfy(
              image -> {
                assertThat(image.getDomAttribute("src")).startsWith("data:");
                assertThat(image.getDomProperty("naturalWidth")).isNotEqualTo("0");
              });
      assertThat(page.findElements(By.cssSelector(".mistake bdi")))
          .extracting(WebElement::getText)
          .containsExactly("p1", NAME, "p1");
      List<WebElement> faces = page.findElements(By.cssSelector(".mistake img"));
      assertThat(faces)
          .extracting(face -> face.getRect().getY())
          .containsOnly(faces.get(0).getRect().getY());
      assertThat(page.findElements(By.cssSelector("script, link, bdi *"))).isEmpty();
      assertThat(page.executeScript("return document.body.scrollWidth <= innerWidth"))
          .isEqualTo(true);
    } finally {
      page.quit();
    }
  }

  /** The last probe is labelled as the wrong person. */
  private Path reportWithOneMistake() throws IOException {
    Pictures.people(folder, 0, 3, 1);
    String list =
        "path,person\np0/0.png,\"" + NAME.replace("\"", "\"\"") + "\"\np1/0.png,p1\np2/0.png,p2\n";
    Path gallery = Files.writeString(folder.resolve("gallery.csv"), list);
    Path probes = Files.writeString(folder.resolve("probes.csv"), list + "p0/0.png,p1\n");
    Path report = folder.resolve("report.html");
    Outcome.ok(
        "evaluate", "--gallery", gallery, "--probes", probes, "--cropped", "--report", report);
    return report;
  }

  private ChromeDriver open(File browser, File driver) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser)
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=600,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  private static File onPath(String... names) {
    Optional<File> found =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .flatMap(directory -> Stream.of(names).map(name -> new File(directory, name)))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), names[0] + " is not on the PATH");
    return found.orElseThrow();
  }
}
