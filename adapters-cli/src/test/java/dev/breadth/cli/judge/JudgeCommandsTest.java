package dev.breadth.cli.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.Breadth;
import dev.breadth.spi.input.Line;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The three commands as users type them. */
class JudgeCommandsTest {
  @TempDir Path folder;

  private Breadth.Output stress(String words, String script) {
    List<String> all = new ArrayList<>(new Line("test", 1, "stress --timeout 5m " + words).words());
    all.addAll(List.of("--", "sh", "-c", script));
    return Breadth.in(folder).run(all);
  }

  private static String lines(String text) {
    return text.replace('/', '\n') + "\n";
  }

  @Test
  void listsTheProblems() {
    assertThat(
            Breadth.in(folder)
                .run("judge --list")
                .out()
                .lines()
                .map(line -> line.substring(0, line.indexOf(' '))))
        .containsExactlyElementsOf(ProblemsTest.ids());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boj-13913 | 5 17                             | 4/5 4 8 16 17
          boj-12851 | 1 2                              | 1/2
          boj-5014  | 3 1 2 2 0                        | use the stairs
          boj-24444 | 5 2 3/3 5/1 3                    | 2/0/1/0/3
          cses-1667 | 4 4/1 3/1 2/3 4/2 4              | 3/1 2 4
          cses-1193 | 2 2/A./.B                        | YES/2/DR
          boj-7576  | 2 2/0 0/0 0                      | -1
          boj-2206  | 1 1/0                            | 1
          boj-4991  | 1 1/o/3 1/ox*/4 1/**o*/0 0       | 0/-1/4
          """)
  void printsWhatTheJudgeExpects(String id, String input, String output) {
    Breadth.Output expected = new Breadth.Output(0, lines(output), "");

    assertThat(Breadth.in(folder).withInput(lines(input)).run("judge " + id)).isEqualTo(expected);
    assertThat(
            Breadth.in(folder)
                .withInput("\ufeff" + input.replace("/", " \r\n\r\n"))
                .run("judge " + id))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          boj-1697  | 5 100001                | line 1: K is '100001'; give a whole number from 0 to 100000
          boj-1697  | 5                       | line 1: the input ends before K
          boj-1697  | 5 17/3                  | line 2: '3' comes after the end
          boj-24444 | 5 1 1/2 1               | line 2: this problem gives the lower end
          boj-11724 | 3 2/1 2/2 1             | line 3: the edge 2 1 is given twice
          cses-1667 | 3 1/2 2                 | line 2: the edge 2 2 is a loop
          cses-1193 | 2 1/AB                  | line 2: the map is 1 cells wide, but this row has 2
          cses-1193 | 2 2/AB/.A               | line 3: this row has one too many of 'A'
          cses-1192 | 1 2/.x                  | line 2: 'x' is no symbol
          boj-2178  | 2 2/10/01               | line 3: no route
          boj-2206  | 1 2/01                  | line 2: a corner
          boj-7576  | 2 2/-1 -1/-1 -1         | line 3: every cell
          boj-7562  | 1/4/0 0/0 4             | line 4: the target's column is '4'
          boj-4991  | 12 1/o***********/0 0   | line 2: this row has one too many of '*'
          1697      | 5 17                    | did you mean 'boj-1697'
          """)
  void refusesBadInput(String id, String input, String message) {
    Breadth.Output output = Breadth.in(folder).withInput(lines(input)).run("judge " + id);

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.out()).isEmpty();
    assertThat(output.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          boj-13913 | 5 17                | 4 5 10 9 18 17     | no failure in 1 case
          boj-13913 | 5 17                | 4 5 10 12 18 17    | step 2, from 10 to 12, is not a legal move
          boj-13913 | 5 17                | 5 5 10 9 8 16 17   | takes 5 moves where the shortest takes 4
          boj-13913 | 5 17                | 5 5 10 9 18 17     | its length is given as '5', not 4
          cses-1667 | 4 4/1 3/1 2/3 4/2 4 | 3 1 3 4            | no failure in 1 case
          cses-1667 | 4 4/1 3/1 2/3 4/2 4 | 3 1 9 4            | step 1, from 1 to 9, is not a legal move
          cses-1667 | 4 4/1 3/1 2/3 4/2 4 | 3 1 4 9            | step 1, from 1 to 4, is not a legal move
          cses-1667 | 4 4/1 3/1 2/3 4/2 4 | 3 1 2 1            | it ends at 1
          cses-1193 | 2 2/A./.B           | YES 2 R D          | no failure in 1 case
          cses-1193 | 2 2/A#/.B           | YES 2 RD           | step 1, 'R' from 0,0, runs into a wall
          cses-1193 | 2 2/A#/.B           | YES 2 DD           | step 2, 'D' from 1,0, leaves the map
          cses-1193 | 2 2/A#/.B           | YES 1 D            | it ends at 1,0
          cses-1193 | 2 2/A#/.B           | NO                 | 'NO', not 'YES'
          """)
  void checksRoutes(String id, String input, String printed, String message) {
    Breadth.in(folder).withFile("one.in", lines(input));
    Breadth.Output output = stress(id + " --input one.in", "echo " + printed);

    assertThat(output.out().lines().findFirst().orElseThrow()).contains(message);
    assertThat(output.exitCode()).isEqualTo(message.startsWith("no failure") ? 0 : 1);
  }

  @Test
  void drawsARightRoute() {
    Breadth.in(folder).withFile("one.in", lines("2 3/A#B/..."));

    assertThat(stress("cses-1193 --input one.in", "echo NO").out())
        .endsWith(lines("why:/  A#B/  >>^/  moves: DRRU"));
  }

  @Test
  void reportsInJsonAndSavesTheInput() {
    Breadth.Output output = stress("boj-1697 --json --save failing.in", "echo 0");

    assertThat(output.exitCode()).isEqualTo(1);
    assertThat(output.out())
        .contains(
            "\"verdict\":\"wrong-answer\",\"cases\":2,\"input\":\"0 1\\n\",\"expected\":\"1\\n\",\"actual\":\"0\\n\"");
    assertThat(folder.resolve("failing.in")).hasContent("0 1\n");
    assertThat(stress("boj-1697 --input failing.in --save unused.in", "echo 1").out())
        .isEqualTo("no failure in 1 case\n");
    assertThat(folder.resolve("unused.in")).doesNotExist();
  }

  @Test
  void showsACrashSafely() {
    Breadth.Output output = stress("boj-1697", "echo 0; printf 'oops\\033[2J' >&2; exit 3");

    assertThat(output.out())
        .startsWith("crash on case 1: it ended with exit code 3")
        .contains("oops\\u001B[2J");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--save mine.py",
        "-o mine.py",
        "--input one.in --save one.in",
        "--input . -o one.in",
        "--save notes.txt",
        "--save 01.in",
        "--save new -o new"
      })
  void replacesNoInput(String options) {
    Breadth breadth =
        Breadth.in(folder)
            .withFile("mine.py", "code")
            .withFile("notes.txt", "notes")
            .withFile("one.in", "5 17")
            .withFile("01.in", "1 9")
            .withFile("01.out", "4");

    assertThat(breadth.run("stress boj-1697 " + options + " -- cat mine.py").exitCode())
        .isEqualTo(2);
    assertThat(folder.toFile().list()).hasSize(5);
    Map.of("mine.py", "code", "notes.txt", "notes", "one.in", "5 17", "01.in", "1 9")
        .forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
  }

  @Test
  void generatesTestsThatStressCanRun() {
    Breadth breadth = Breadth.in(folder);

    assertThat(breadth.run("generate boj-1697 --output tests/new --cases 3").exitCode()).isZero();
    assertThat(folder.resolve("tests/new").toFile().list())
        .containsExactlyInAnyOrder("01.in", "01.out", "02.in", "02.out", "03.in", "03.out");
    assertThat(folder.resolve("tests/new/03.out"))
        .hasContent(breadth.run("judge boj-1697 tests/new/03.in").out());
    assertThat(stress("boj-1697 --input tests/new", "echo 0").out())
        .startsWith("wrong answer on tests/new/02.in");
  }

  @Test
  void generatesOverNoDifferentFile() {
    Breadth breadth = Breadth.in(folder).withFile("02.out", "mine");

    assertThat(breadth.run("generate boj-1697 -o . --cases 3").err())
        .contains("02.out is already there and differs");
    assertThat(folder.toFile().list()).containsExactly("02.out");
    assertThat(breadth.withFile("02.out", "1\n").run("generate boj-1697 -o . --cases 3").exitCode())
        .isZero();
  }

  @Test
  void aCleanRunNamesItsSlowestCaseApartFromTheResult() {
    Breadth.in(folder).withFile("one.in", "0 1\n");
    Breadth.Output text = stress("boj-1697 --input one.in", "echo 1");

    assertThat(text.out()).isEqualTo("no failure in 1 case\n");
    assertThat(text.err()).containsPattern("slowestSeconds: \\d+\\.\\d{3}; slowestFile: one.in");
    assertThat(stress("boj-1697 --cases 1 --json", "echo 0").out())
        .containsPattern("\"stats\":\\{\"slowestSeconds\":[\\d.]+,\"slowestCase\":1}");
  }
}
