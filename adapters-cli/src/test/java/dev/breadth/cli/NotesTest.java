package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class NotesTest {
  private static final String NOTES =
      ",\"notes\":[\"%s: its weights are ignored; give --cost weight to use them\"]}";

  @TempDir Path folder;

  private Breadth breadth() {
    return Breadth.in(folder)
        .withFile("g", "1 2 0.5\n2 3 0.25\n")
        .withFile("pairs.txt", "1 2\n1 3\n")
        .withFile("bad", "1 2\n3\n");
  }

  @Test
  void everyResultHasTheNotesOnItsInputs() {
    Breadth.Output one = breadth().run("graph g --directed --from 1 --to 3 --json");

    assertThat(one.out())
        .isEqualTo("{\"status\":\"solved\",\"steps\":2" + NOTES.formatted("g") + "\n");
    assertThat(one.err()).contains("weights are ignored");
    assertThat(breadth().run("graph g --directed --pairs pairs.txt --json").out().lines())
        .hasSize(2)
        .allMatch(line -> line.endsWith(NOTES.formatted("g")));
  }

  @Test
  void aBatchLineSaysWhatItWouldAlone() throws InterruptedException {
    List<String> lines =
        List.of(
            "graph g --directed --from 1 --to 3",
            "graph g --directed --from 1 --to 3",
            "graph ./g --directed --from 1 --to 3",
            "graph g --directed --from 1 --to 9",
            "graph pairs.txt --directed --from 1 --to 3",
            "graph info bad --directed",
            "graph info ./bad --directed");
    Breadth breadth = breadth().withFile("jobs.txt", String.join("\n", lines));
    Thread.sleep(50); // A file that has only just been written is not cached.

    for (int jobs : List.of(1, 4)) {
      List<String> results = breadth.run("batch jobs.txt --jobs " + jobs).out().lines().toList();

      assertThat(results.get(2)).endsWith(NOTES.formatted("./g"));
      assertThat(results)
          .map(result -> result.replaceFirst("\"line\":\\d+,", "") + "\n")
          .isEqualTo(lines.stream().map(line -> breadth.run(line + " --json").out()).toList());
    }
  }
}
