package dev.breadth.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CloseMatchesTest {
  @ParameterizedTest
  @CsvSource({"stesp, steps", "LAYERS, layers", "distnces, distances", "cound, count"})
  void findsTheNameBehindATypo(String typed, String meant) {
    assertThat(CloseMatches.hint(typed, List.of("steps", "layers", "distances", "count")))
        .isEqualTo("; did you mean '" + meant + "'?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x", "diameter"})
  void saysNothingIfNoNameIsClose(String typed) {
    assertThat(CloseMatches.hint(typed, List.of("a", "steps"))).isEmpty();
  }

  @Test
  void offersTheThreeClosestInOrder() {
    assertThat(
            CloseMatches.hint("paths", List.of("pithy", "baths", "pat", "path", "maths", "oaths")))
        .isEqualTo("; did you mean 'baths' or 'path' or 'maths'?");
  }

  @Test
  void offersNamesThatStartWithWhatWasTyped() {
    assertThat(CloseMatches.hint("new york", List.of("Boston", "New York, NY", "Newark")))
        .isEqualTo("; did you mean 'New York, NY'?");
    assertThat(CloseMatches.hint("Ann", List.of("Ana", "Ant", "Any", "Ann Lee")))
        .isEqualTo("; did you mean 'Ana' or 'Ant' or 'Ann Lee'?");
  }
}
