package io.github.monogenic.mbc.internal.video;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.match.Decision;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LooksTest {
  private final Looks looks = new Looks(0.01);

  @Test
  void oneLookNeedsAQuarterOfTheRate() {
    assertThat(after("ada", 0.003)).isEmpty();
    assertThat(looks.verdict().decision().reason()).isEqualTo(Decision.Reason.BELOW_THRESHOLD);
    assertThat(after("bo", 0.002)).contains("bo");
    assertThat(looks.verdict().decision().chance()).isEqualTo(0.008);
  }

  @Test
  void fairLooksAddUpOnlyIfTheyAgree() {
    for (String person : List.of("ada", "ada", "bo", "ada")) {
      assertThat(after(person, 0.009)).isEmpty();
    }
    assertThat(after("ada", 0.009)).contains("ada");
  }

  @Test
  void eachLateLookNeedsALowerChance() {
    for (int look = 0; look < 8; look++) {
      assertThat(after("p" + look, 0.009)).isEmpty();
    }
    assertThat(after("ada", 0.0011)).isEmpty();
    assertThat(after("ada", 0.0006)).isEmpty();
    assertThat(after("ada", 0.0003)).contains("ada");
  }

  private Optional<String> after(String person, double chance) {
    List<Match> match =
        List.of(new Match(new GalleryEntry(1, person, Optional.empty(), Optional.empty()), 1));
    looks.add(
        new Identification(
            match, match, 0, new Decision(Decision.Reason.ABOVE_THRESHOLD, chance, Set.of())));
    return looks.verdict().match().map(Match::person);
  }
}
