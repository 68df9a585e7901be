package dev.breadth.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.judge.Execution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ProcessProgramTest {
  private static final Duration AMPLE = Duration.ofMinutes(5);

  @TempDir Path folder;

  private ProcessProgram script(String text) {
    return new ProcessProgram(List.of("sh", "-c", text), folder);
  }

  /** A killed orphan may wait a while to be reaped, but it has no command line any more. */
  private void assertGone(String id) throws InterruptedException {
    Optional<ProcessHandle> process = ProcessHandle.of(Long.parseLong(id.strip()));
    for (int wait = 0;
        wait < 500 && process.flatMap(handle -> handle.info().command()).isPresent();
        wait++) {
      Thread.sleep(20);
    }
    assertThat(process.flatMap(handle -> handle.info().command())).isEmpty();
  }

  @Test
  void givesOutputErrorsAndExitCode() {
    assertThat(script("cat; echo oops >&2; exit 3").run("5 17\n", AMPLE, () -> false))
        .isEqualTo(new Execution(Execution.Ending.EXITED, 3, "5 17\n", "oops\n"));
  }

  @Test
  void passesWordsAsTheyAre() {
    assertThat(
            new ProcessProgram(List.of("echo", "$HOME;", "*"), folder)
                .run("", AMPLE, () -> false)
                .output())
        .isEqualTo("$HOME; *\n");
  }

  @Test
  void doesNotWaitForAProgramToRead() {
    assertThat(script("echo 1").run("0".repeat(3 << 20), AMPLE, () -> false).output())
        .isEqualTo("1\n");
  }

  @Test
  void stopsAProgramThatHangs() {
    assertThat(script("sleep 600").run("", Duration.ofMillis(50), () -> false).ending())
        .isEqualTo(Execution.Ending.TIMED_OUT);
  }

  @Test
  void stopsAFlood() {
    assertThat(script("yes").run("", AMPLE, () -> false).ending())
        .isEqualTo(Execution.Ending.PRINTED_TOO_MUCH);
  }

  @Test
  void keepsBothEndsOfLongErrors() {
    Execution execution = script("seq 100000 >&2; echo 7").run("", AMPLE, () -> false);

    assertThat(execution.output()).isEqualTo("7\n");
    assertThat(execution.errors())
        .startsWith("1\n2\n")
        .contains("\n...\n")
        .endsWith("99999\n100000\n")
        .hasSizeLessThan(5_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sleep 600 & echo $!",
        "(sleep 600 >/dev/null 2>&1 & echo $!)",
        "setsid sleep 600 & echo $!"
      })
  void killsOrphans(String text) throws InterruptedException {
    Execution execution = script(text).run("", AMPLE, () -> false);

    assertThat(execution.ending()).isEqualTo(Execution.Ending.EXITED);
    assertGone(execution.output());
  }

  @Test
  void killsTheChildrenOfAnUnwantedRun() throws Exception {
    Path child = folder.resolve("child");
    Execution execution =
        script("env -i sleep 600 & echo $! >id; mv id child; wait")
            .run("", AMPLE, () -> Files.exists(child));

    assertThat(execution.ending()).isEqualTo(Execution.Ending.UNWANTED);
    assertGone(Files.readString(child));
  }

  @Test
  void saysWhyItCannotStart() {
    assertThatThrownBy(() ->
            new ProcessProgram(List.of("python3 mine.py"), folder).run("", AMPLE, () -> false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("cannot start 'python3 mine.py'", "not run by a shell");
  }
}
