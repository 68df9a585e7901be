package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One line's picture is never another line's picture or input. */
final class BatchPicturesTest {
  private static final String SHORT = "line --from 1 --to 2 --draw ";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "line --from 5 --to 17 --draw p.png|line --from 1 --to 2 --draw ./p.png|p.png|the picture of line 1",
        "line --from 5 --to 17 --draw p.png|line --from 1 --to 2 --draw link.png|p.png|the picture of line 1",
        "line pairs.txt --draw p.png|line --from 1 --to 2 --draw p-2.png|p-2.png|the picture of line 1",
        "line --from 5 --to 17 --draw p-2.png|line pairs.txt --draw p.png|p-2.png|the picture of line 1",
        "line --from 5 --to 17 --draw p.png|grid info p.png|p.png|the picture of line 1",
        "line --from 5 --to 17 --draw old.png|grid info map.yaml|old.png|the picture of line 1",
        "grid info old.png|line --from 1 --to 2 --draw old.png|old.png|an input of line 1",
        "grid info map.yaml|line --from 1 --to 2 --draw old.png|old.png|an input of line 1"
      })
  void theLaterLineIsRefusedForAnyJobsAndAcrossAResume(
      String first, String second, String file, String cause) throws IOException {
    Breadth breadth =
        Breadth.in(folder)
            .withFile("pairs.txt", "3 11\n5 17\n")
            .withFile(
                "map.yaml",
                "image: old.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
    Files.createSymbolicLink(folder.resolve("link.png"), Path.of("p.png"));
    breadth.run("line --from 1 --to 9 --draw old.png");
    String alone = breadth.withFile("jobs.txt", first).run("batch jobs.txt").out();
    byte[] content = Files.readAllBytes(folder.resolve(file));
    int results = (int) alone.lines().count();
    if (!file.equals("old.png")) {
      Files.delete(folder.resolve(file));
    }

    breadth.withFile("jobs.txt", String.join("\n", first, second, StoppedBatch.LAST_LINE));
    StoppedBatch.leave(folder, results, "");
    assertThat(breadth.run("batch jobs.txt -o out.json --resume").exitCode()).isEqualTo(2);

    String resumed = Files.readString(folder.resolve("out.json"));
    assertThat(resumed).startsWith(alone).hasLineCount(results + 2);
    assertThat(resumed.lines().toList().get(results))
        .startsWith("{\"line\":2,\"status\":\"bad-input\"")
        .contains(cause);
    for (int jobs : List.of(1, 4)) {
      assertThat(breadth.run("batch jobs.txt --jobs " + jobs).out()).isEqualTo(resumed);
    }
    assertThat(folder.resolve(file)).hasBinaryContent(content);
  }

  @Test
  void aLineClaimsOnlyWhatItDrew() {
    Breadth breadth =
        Breadth.in(folder)
            .withFile(
                "jobs.txt",
                String.join(
                    "\n",
                    SHORT + "p.svg",
                    SHORT + "p-2.svg",
                    "line --from x --draw q.svg",
                    SHORT + "q.svg"));

    assertThat(breadth.run("batch jobs.txt -o out.json").err()).contains("3 solved, 1 bad-input");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("jobs.txt", "out.json", "p.svg", "p-2.svg", "q.svg");
  }

  @Test
  void aNumberedPictureNeverReplacesTheCommandsInput() throws IOException {
    Breadth breadth = Breadth.in(folder).withFile("pairs.txt", "0,0 0,1\n0,0 0,2\n");
    breadth.run(SHORT + "p-2.png");
    byte[] input = Files.readAllBytes(folder.resolve("p-2.png"));

    assertThat(breadth.run("grid p-2.png --pairs pairs.txt --draw p.png").err())
        .contains("p-2.png is the input");
    assertThat(folder.resolve("p-2.png")).hasBinaryContent(input);
  }
}
