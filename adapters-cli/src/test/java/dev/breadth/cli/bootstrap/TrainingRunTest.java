package dev.breadth.cli.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TrainingRunTest {
  @Test
  void onlyTheLineThatTrainsAnErrorMessageFails(@TempDir Path folder) throws IOException {
    assertThat(TrainingRun.runScript(folder, "all")).containsExactly("|line --from x");
  }
}
