package dev.breadth.spi.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

final class FlawsTest {
  @Test
  void tellsTheLengthOfALegalDetour() {
    assertThat(Flaws.ofRoute(Optional.empty(), 1, 0))
        .contains("the route is legal, but takes 1 move where the shortest takes 0");
    assertThat(Flaws.ofRoute(Optional.empty(), 4, 2))
        .contains("the route is legal, but takes 4 moves where the shortest takes 2");
    assertThat(Flaws.ofRoute(Optional.empty(), 2, 2)).isEmpty();
  }
}
