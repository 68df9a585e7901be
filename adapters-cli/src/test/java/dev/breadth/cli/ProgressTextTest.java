package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.engine.Progress;
import org.junit.jupiter.api.Test;

final class ProgressTextTest {
  @Test
  void aKnownTotalGivesABarAndTheTimeLeft() {
    Progress.Task task = new Progress.Task("batch", "lines", () -> 0, 10_000, () -> "");

    assertThat(ProgressText.of(task, 2500, 100))
        .isEqualTo("batch [#####               ] 2,500/10,000 lines, 100/s, 1:15 left");
  }

  @Test
  void anOpenEndLeavesRoomForTheRemark() {
    Progress.Task task =
        new Progress.Task("searching", "states", () -> 0, Progress.UNKNOWN, () -> "best 9");

    assertThat(ProgressText.of(task, 1200, 600)).isEqualTo("searching 1,200 states, 600/s  best 9");
  }
}
