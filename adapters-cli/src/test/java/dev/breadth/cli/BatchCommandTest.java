package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BatchCommandTest {
  @TempDir Path folder;

  private Breadth withBatch(String... lines) {
    return Breadth.in(folder)
        .withFile("jobs.txt", String.join("\n", lines))
        .withFile("two pairs.txt", "1 2\n5 17\n");
  }

  @Test
  void answersInOrderWithLineNumbers() throws IOException {
    withBatch(
        "# comment",
        "",
        "line --from 5 --to 17",
        "  line 'two pairs.txt'",
        "line --from=\"1\" --to 'x");
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));

    Breadth.Output output = Breadth.in(elsewhere).run("batch ../jobs.txt");

    assertThat(output.out().lines())
        .hasSize(4)
        .startsWith(
            "{\"line\":3,\"status\":\"solved\",\"steps\":4}",
            "{\"line\":4,\"case\":1,\"from\":\"1\",\"to\":\"2\",\"status\":\"solved\",\"steps\":1}");
    assertThat(output.out())
        .contains("{\"line\":5,\"status\":\"bad-input\"", "jobs.txt, line 5: a ' is not closed");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "batch jobs.txt",
        "stress boj-1697 -- true",
        "line --from 1 --to 2 --plugins .",
        "line --from 1 --to 2 -o other.json",
        "line",
        "line \0"
      })
  void aLineCanOnlyAskAQuestion(String line) {
    List<String> results =
        withBatch(line, "line --from 1 --to 1")
            .withInput("1 2")
            .run("batch jobs.txt")
            .out()
            .lines()
            .toList();

    assertThat(results.get(0)).startsWith("{\"line\":1,\"status\":\"bad-input\"");
    assertThat(results.get(1)).isEqualTo("{\"line\":2,\"status\":\"solved\",\"steps\":0}");
  }

  @Test
  void theBytesAreTheSameForAnyNumberOfJobs() {
    Breadth breadth =
        withBatch(
            new Random(1)
                .ints(20_000, 0, 300)
                .mapToObj(
                    n -> "line " + (n < 3 ? "layers --max 9999" : "path") + " --from 7 --to " + n)
                .toArray(String[]::new));

    Breadth.Output alone = breadth.run("batch jobs.txt --jobs 1");

    assertThat(alone.out()).hasLineCount(20_000);
    assertThat(breadth.run("batch jobs.txt --jobs 5")).isEqualTo(alone);
  }

  @Test
  void limitsApplyToEachLineThatSetsNone() {
    String out =
        withBatch("line layers --from 1 --max 99", "line layers --from 1 --max 99 --max-states 100")
            .run("batch jobs.txt --max-states 9")
            .out();

    assertThat(out)
        .contains("{\"line\":1,\"status\":\"limit\"", "{\"line\":2,\"status\":\"solved\"");
  }

  /** Leaves the files as a kill would, with the documented fingerprint. */
  private void leavePartial(String results) throws Exception {
    String batch = Files.readString(folder.resolve("jobs.txt"));
    byte[] digest = MessageDigest.getInstance("SHA-256").digest((batch + "{}").getBytes(UTF_8));
    Files.writeString(folder.resolve("out.json.partial.sha256"), HexFormat.of().formatHex(digest));
    Files.writeString(folder.resolve("out.json.partial"), results);
  }

  @Test
  void aResumeFromAnyByteGivesTheSameFileAndExitCode() throws Exception {
    Breadth breadth =
        withBatch(
            "line --from x",
            "line 'two pairs.txt'",
            "",
            "line --from 1 --to 3",
            "line 'two pairs.txt'");
    String whole = breadth.run("batch jobs.txt").out();

    for (int length = 0; length <= whole.length(); length++) {
      leavePartial(whole.substring(0, length));
      Breadth.Output resumed = breadth.run("batch jobs.txt -o out.json --resume");

      assertThat(resumed)
          .isEqualTo(new Breadth.Output(2, "", "breadth: 6 results: 5 solved, 1 bad-input\n"));
      assertThat(Files.readString(folder.resolve("out.json"))).isEqualTo(whole);
    }
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("jobs.txt", "two pairs.txt", "out.json");
  }

  @Test
  void unfinishedResultsAreNeitherLostNorMixed() throws Exception {
    Breadth breadth = withBatch("line --from 1 --to 3");
    leavePartial("{\"line\":1,");

    assertThat(breadth.run("batch jobs.txt -o out.json").err()).contains("add --resume");
    assertThat(breadth.run("batch jobs.txt -o out.json --resume --timeout 1s").err())
        .contains("changed");
    assertThat(withBatch("line --from 1 --to 4").run("batch jobs.txt -o out.json --resume").err())
        .contains("changed");
    assertThat(folder.resolve("out.json.partial")).hasContent("{\"line\":1,");
  }

  @Test
  void aLinkLeadsToTheFileThatItReallyNames() throws IOException {
    Files.createSymbolicLink(
        folder.resolve("link"), Files.createDirectories(folder.resolve("real/deep")));
    Breadth breadth =
        withBatch("grid map.txt", "grid link/../map.txt")
            .withFile("map.txt", "S.T")
            .withFile("real/map.txt", "ST");

    assertThat(breadth.run("batch jobs.txt").out())
        .containsSubsequence("\"steps\":2", "\"steps\":1");
  }

  @Test
  void aLongTranscriptArrivesWhole() {
    Breadth breadth = withBatch("line order --from 0 --max 700000");

    assertThat(
            breadth
                .run("batch jobs.txt")
                .out()
                .replace("\"line\":1,", "")
                .equals(breadth.run("line order --from 0 --max 700000 --json").out()))
        .isTrue();
  }

  @Test
  void aQuestionIsNoInputEvenIfTheOutputHasItsName() {
    assertThat(
            withBatch("line order --from 0 --max 1")
                .withFile("order", "old")
                .run("batch jobs.txt -o order")
                .exitCode())
        .isZero();
  }

  @Test
  void noOutputReplacesAnInput() {
    Breadth breadth = withBatch("line --from 1 --to 2", "line 'two pairs.txt' --no-such-option");

    assertThat(breadth.run(List.of("batch", "jobs.txt", "-o", "two pairs.txt")).err())
        .contains("one of the inputs");
    assertThat(breadth.run("batch jobs.txt -o jobs.txt").err()).contains("one of the inputs");
    assertThat(folder.resolve("two pairs.txt")).hasContent("1 2\n5 17");
    assertThat(folder.resolve("jobs.txt")).content().startsWith("line --from");
  }
}
