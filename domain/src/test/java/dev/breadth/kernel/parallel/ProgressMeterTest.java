package dev.breadth.kernel.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class ProgressMeterTest {
  @Test
  void theRestIsTakenToGoAsFast() {
    assertThat(ProgressMeter.describe(0.25, 21_000_000_000L)).isEqualTo("25%, 1:03 to go");
  }
}
