package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.Breadth.Output;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleanerCommandTest {
  private static final String ROOMS = "8 1\n*.o*...*\n3 1\nox*\n3 1\no..\n2 3\no*\nx.\n*.\n0 0\n";

  @TempDir Path folder;

  private Output run(String input, String options) {
    return Breadth.in(folder).withInput(input).run(("cleaner " + options).strip());
  }

  @Test
  void answersEachContestRoomOnALine() {
    assertThat(run(ROOMS, "")).isEqualTo(new Output(0, "9\n-1\n0\n4\n", ""));
  }

  @Test
  void aRoomWithoutOneStartSpoilsOnlyItself() {
    Output output = run("3 1\n..*\n3 1\noo*\n2 1\no*\n", "");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.out()).isEqualTo("bad-input\nbad-input\n1\n");
    assertThat(output.err()).contains("line 1: there is no start", "line 3: 2 cells show 'o'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --end any                     | 4
          --end start                   | 8
          --end 0,1                     | 7
          --end E                       | 6
          --from E                      | 4
          --visit E --visit 0,1         | 4
          --moves 8 --end E             | 5
          --avoid 0,1                   | 6
          --coords xy --visit 1,0       | 1
          --max-depth 4                 | 4
          --max-depth 3                 | -1
          --size 2                      | -1
          --size 2 --skip-unreachable   | 2
          """)
  void appliesOptions(String options, String steps) {
    assertThat(run("o.*.*\n...E.\n", options).out()).isEqualTo(steps + "\n");
  }

  @Test
  void listsVisitsInTheOrderCleaned() {
    assertThat(run("*.o*...*\n", "path --json").out())
        .contains("\"steps\":9", "\"visits\":[\"0,0\",\"0,3\",\"0,7\"]");
  }

  @Test
  void countsWalksAndNotOrders() {
    assertThat(run("o***\n", "count --end start --json").out())
        .contains("\"steps\":6", "\"count\":\"1\"");
  }

  @Test
  void listsDirtThatIsCutOff() {
    assertThat(run("o*.x*\n", "--json").out()).contains("no-route", "\"unreachable\":[\"0,4\"]");
    assertThat(run("o*.x*\n", "--json --skip-unreachable").out())
        .contains("\"steps\":1", "\"unreachable\":[\"0,4\"]");
  }

  @Test
  void tellsWhichEndIsBlocked() {
    assertThat(run("o*x\n", "--json --from 0,2").out()).contains("start-blocked");
    assertThat(run("o*x\n", "--json --end 0,2").out()).contains("target-blocked");
  }

  @Test
  void readsStopsFromAFile() {
    Breadth breadth =
        Breadth.in(folder)
            .withFile("map.txt", "o...*\n")
            .withFile("stops.txt", "0,2\r\n\r\n0,1\r\n");

    assertThat(breadth.run("cleaner map.txt --visit-file stops.txt").out()).isEqualTo("2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          o..  | steps       | there is no stop
          o*.  | --visit D   | no cell shows
          o**  | --end *     | exactly one end
          o*.  | --end 5,5   | outside the map
          o*?  | steps       | --wall
          """)
  void explainsMistakes(String map, String options, String message) {
    Output output = run(map + "\n", options);

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.err()).contains(message);
  }

  @Test
  void givesTheBestWalkAndABoundAtALimit() {
    String row = "..*".repeat(10) + "\n";
    String map = "o" + ".".repeat(29) + "\n" + (row + ".".repeat(30) + "\n").repeat(5);
    String stats = run(map, "--json --stats").out();
    long needed = Long.parseLong(stats.replaceAll("(?s).*\"states\":(\\d+).*", "$1"));

    Output output = run(map, "path --json --max-states " + (needed - 1));

    assertThat(output.exitCode()).isEqualTo(3);
    assertThat(output.out())
        .contains(
            "--max-states", "\"best\":", "\"lowerBound\":", "\"states\":[\"0,0\"", "\"visits\":");
  }

  @Test
  void refusesTooManyStops() {
    assertThat(run("o" + "*".repeat(1000) + "\n", "").out()).isEqualTo("1000\n");
    assertThat(run("o" + "*".repeat(1001) + "\n", "--json").out())
        .contains("limit", "more than 1000 stops");
    assertThat(run("o" + "*".repeat(21) + "\n", "count --json").out())
        .contains("limit", "at most 20 stops");
  }

  @ParameterizedTest
  @CsvSource({
    "o.x*,steps --max-depth 99,unreachable",
    "o.x*,path --max-depth 1,unreachable",
    "o.x*,count --max-depth 99,unreachable",
    "o*xE,steps --max-depth 99 --end E,unreachable",
    "o..*,steps --max-depth 2,not-within-depth",
    "o.*x*,count --max-depth 1 --skip-unreachable,not-within-depth"
  })
  void aDepthLimitIsTheReasonOnlyIfALongerWalkExists(String map, String words, String reason) {
    assertThat(run(map, words + " --json").out()).contains("\"reason\":\"" + reason + "\"");
  }
}
