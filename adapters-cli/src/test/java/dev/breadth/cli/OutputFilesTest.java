package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class OutputFilesTest {
  private static final String LINE = "line --from 5 --to 17 ";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"GML", "npy", "csv.zst", "xml", "png"})
  void aNameThatPromisesAnotherKindOfFileIsRefused(String extension) {
    for (String command : List.of(LINE, "batch ", "judge --list ")) {
      Breadth.Output output = Breadth.in(folder).run(command + "-o x." + extension);

      assertThat(output.exitCode()).isEqualTo(2);
      assertThat(output.err()).contains("results are not written as");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.txt", "x.out", "dot", "run.2"})
  void anyOtherNameGetsText(String name) {
    Breadth.in(folder).run(LINE + "-o " + name);

    assertThat(folder.resolve(name)).hasContent("4");
  }

  @Test
  void unfinishedResultsReplaceNoInput() {
    String rooms = "2 1\no*\n2 2\no*\n";
    Breadth.Output output =
        Breadth.in(folder)
            .withFile("z.txt.unfinished", rooms)
            .run("cleaner z.txt.unfinished -o z.txt");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.err()).contains("z.txt.unfinished is one of the inputs");
    assertThat(folder.resolve("z.txt.unfinished")).content().isEqualTo(rooms);
    assertThat(folder.resolve("z.txt")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"old.txt, kept", "old.csv, kept", "old.json, \"best\":7"})
  void givingUpNeverLeavesAnEmptyFile(String name, String content) throws IOException {
    Jar.ofSolvers("GivesUp").writeTo(folder.resolve("a.jar"));

    assertThat(
            Breadth.in(folder)
                .withFile(name, "kept")
                .run("stairs --plugins a.jar -o " + name)
                .exitCode())
        .isEqualTo(3);
    assertThat(folder.resolve(name)).content().contains(content);
  }

  @ParameterizedTest
  @CsvSource({
    LINE + "-o x.txt, .tmp",
    LINE + "--draw x.svg, .tmp",
    "batch -o x.json, x.json.partial"
  })
  @DisabledOnOs(OS.WINDOWS)
  void aFileIsSyncedUnderItsFirstNameAndThenItsFolder(String command, String firstName)
      throws IOException {
    Path events = folder.resolve("events.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withThreshold(Duration.ZERO);
      recording.start();
      Breadth.in(folder).withInput(LINE).run(command);
      recording.dump(events);
    }
    List<String> synced =
        RecordingFile.readAllEvents(events).stream()
            .sorted(Comparator.comparing(RecordedEvent::getStartTime).reversed())
            .map(event -> event.getString("path"))
            .filter(path -> path.startsWith(folder.toString()))
            .toList();

    assertThat(Path.of(synced.get(0)).normalize()).isEqualTo(folder);
    assertThat(synced.get(1)).endsWith(firstName);
  }

  @Test
  void exactNamesComeBackAsTheyAre() {
    Breadth breadth = Breadth.in(folder).withFile("g.json", "{\"@a\": [\"-b;=c\", \"d\\te\"]}");
    String order = "graph order g.json --from @a ";

    assertThat(breadth.run(order + "--output-format csv").out())
        .isEqualTo("state\n'@a\n'-b;'=c\nd\\u0009e\n");
    assertThat(breadth.run(order + "--output-format csv --exact-names").out())
        .isEqualTo("state\n@a\n-b;=c\nd\te\n");
    breadth.run(order + "-o x.tsv --exact-names");
    assertThat(folder.resolve("x.tsv")).content().isEqualTo("state\n@a\n-b;=c\n\"d\te\"\n");
    assertThat(breadth.run(order + "--exact-names").err()).contains("goes with CSV and TSV");
    assertThat(breadth.withInput(order + "--exact-names").run("batch").out())
        .contains("bad-input", "always exact");
  }

  @Test
  void aCaseAmongManySaysWhyItHasNoPicture() {
    Breadth.Output output =
        Breadth.in(folder).withInput("1000000000 0\n1 2\n").run("line --draw p.svg");

    assertThat(output.out()).isEqualTo("1000000000\n1\n");
    assertThat(output.err()).contains("case 1: notDrawn");
  }
}
