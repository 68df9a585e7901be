package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CommandLineTest {
  @TempDir Path folder;

  @Test
  void anUnknownSolverIsBadInput() {
    Breadth.Output output = Breadth.in(folder).run("maze --json");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.out()).startsWith("{\"status\":\"bad-input\"").contains("'maze'");
  }
}
