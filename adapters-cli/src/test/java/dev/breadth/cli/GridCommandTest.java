package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridCommandTest {
  private static final String RING = "S#E\n.#.\n...\n";

  @TempDir Path folder;

  private Breadth on(String map) {
    return Breadth.in(folder).withFile("map.txt", map);
  }

  /** A map of 2 rows and 4 columns at 0.05 m a cell, whose top right cell is a wall. */
  private Breadth onRobotMap(String yaw) {
    return Breadth.in(folder)
        .withFile("floor.pgm", "P2\n4 2\n255\n254 254 254 0\n254 254 254 254\n")
        .withFile(
            "floor.yaml",
            "image: floor.pgm\nresolution: 0.05\norigin: [-0.1, 0, "
                + yaw
                + "]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 2/o,x,*/.,.,.     | --end any                      | 4",
        "3 2/['ox*', '...']  | --end any                      | 4",
        "0 0/1 0/0 0         | --wall 1 --from 0,0 --visit 2,0 | 4"
      })
  void theCleanerTakesAGridThatBeginsLikeARoom(String map, String options, String steps) {
    assertThat(on(map.replace('/', '\n')).run("cleaner map.txt " + options))
        .isEqualTo(new Breadth.Output(0, steps + "\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S.T..G     |                             | 2",
        "S.T..G     | --wall T --break 1          | 5",
        "S.E..G     | --keys e                    | -1",
        "eS.E.G     | --keys e                    | 6",
        "x.SXE | --keys x | 6",
        "A.B        | --from A --to B             | 2",
        "X.E        | --from X                    | 2",
        "S~E/...    | --avoid ~                   | 4",
        "S~E/.^.    | --wall ~                    | 4",
        "S#E/.~.    | --wall ~                    | -1",
        "S.E/...    | --avoid 0,1                 | 4",
        "S.E        | --avoid 0,1 --break 1       | 2",
        "S#E        | --wrap                      | 1",
        "S../..E    | --moves knight              | 1",
        "S../...    | --coords xy --to 2,1        | 3",
        "S...E/...../..... | --size 2 --to 0,3 --avoid 1,2 | -1",
        "0.0,1.0,0.0/0.0,0.0,0.0 | --wall 1 --from 0,0 --to 0,2 | 4",
        "0.0,1.0,0.0/0.0,0.0,2.0 | --wall 1.0 --from 0,0 --to 2.0 | 3",
        "[[False, True, False]] | --wall True --from 0,0 --to 0,2 | -1",
        "S,,E       | --wall ~                    | 2",
        "F...F.E    | --from F                    | 2",
        "S00E       | --wall 1                    | 3",
        "200/003    | --wall 1 --from 2 --to 3    | 3",
        "000/010    | --wall 1 --from 1,0 --to 1,2 | 4"
      })
  void symbolsAndOptionsDecideTheSteps(String map, @Nullable String options, String steps) {
    Breadth.Output output =
        on(map.replace('/', '\n')).run("grid map.txt " + Objects.toString(options, ""));

    assertThat(output).isEqualTo(new Breadth.Output(0, steps + "\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S~E     | steps                  | map.txt: '~' at row 0, column 1 could be wall or floor; give --wall",
        "S~^E    | steps --wall ~,^       | repeat --wall for each symbol",
        "S..     | steps                  | map.txt marks no target; give --to CELL",
        "..E     | order                  | map.txt marks no start; give --from CELL",
        "S.E     | steps --to Q           | --to: no cell shows 'Q'",
        "S.E     | steps --avoid Q        | --avoid: no cell shows 'Q'",
        "S.E     | steps --to 2,0         | has 1 rows and 3 columns; a cell is ROW,COLUMN, from 0,0 at the top left to 0,2; for X,Y add --coords xy",
        "S.E     | steps --to 0,4294967296 | is outside the map",
        "S.E     | steps --to 0.5,1       | '0.5,1' is not a cell",
        "S.E     | steps --coords world   | needs a map with a resolution",
        "S.E     | steps --keys AB        | expected lower-case letters",
        "S.E     | layers --break 1       | with --break or --keys",
        "S.E     | components --keys a    | with --break or --keys",
        "S.E     | order --straightest    | leave out --straightest",
        "S.E     | steps --pairs - --to E | leave out --to"
      })
  void aMistakeIsNamed(String map, String words, String message) {
    Breadth.Output output = on(map).run("grid " + words.replaceFirst("^\\w+", "$0 map.txt"));

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.err()).contains(message);
  }

  @Test
  void terrainOfAMovingAiMapMarksNothing() {
    Breadth.Output output =
        Breadth.in(folder)
            .withFile("a.map", "type octile\nheight 1\nwidth 3\nmap\nS.G\n")
            .run("grid a.map");

    assertThat(output.err()).contains("marks no start; give --from");
  }

  @Test
  void distancesAreLaidOutLikeTheMap() {
    assertThat(on("S#....#.\n...##.#.\n").run("grid distances map.txt").out())
        .isEqualTo("0 # 4 5 6 7 # .\n1 2 3 # # 8 # .\n");
    assertThat(on("S..........").run("grid distances map.txt").out())
        .isEqualTo(" 0  1  2  3  4  5  6  7  8  9 10\n");
  }

  @Test
  void csvHasAFieldForEachAxis() {
    assertThat(on("S.").run("grid distances map.txt --output-format csv").out().lines())
        .containsExactly("row,column,depth", "0,0,0", "0,1,1");
    assertThat(on("S.").run("grid order map.txt --output-format csv --coords xy").out().lines())
        .containsExactly("x,y", "0,0", "1,0");
  }

  @Test
  void aBlockedStartHasNoDistances() {
    assertThat(on(RING).run("grid distances map.txt --from 0,1 --json").out())
        .contains("start-blocked");
  }

  @Test
  void closestLeadsUpToAWall() {
    assertThat(on(RING).run("grid map.txt --to 1,1 --closest --json").out())
        .contains("target-blocked", "\"states\":[\"0,0\",\"1,0\"]");
  }

  @Test
  void filesGiveCellsAsPeopleWriteThem() {
    Breadth breadth =
        on(RING)
            .withFile("to.txt", "\uFEFF(2, 2)\r\n\r\n1 2 \r\n")
            .withFile("bad.txt", "0,0\n9,9\n")
            .withFile("none.txt", "\n");

    assertThat(breadth.run("grid map.txt --to-file to.txt").out()).isEqualTo("4\n");
    assertThat(breadth.run("grid map.txt --to-file bad.txt").err())
        .contains("bad.txt, line 2: '9,9' is outside");
    assertThat(breadth.run("grid map.txt --to-file none.txt").err())
        .contains("--to-file gives no target");
  }

  @Test
  void aBadPairSpoilsOnlyItself() {
    Breadth.Output output =
        on(RING).withInput("S E\n0,0 7,7\n(0, 0) (2, 1)\n0,0 0,1\n").run("grid map.txt --pairs -");

    assertThat(output.out()).isEqualTo("6\nbad-input\n3\n-1\n");
    assertThat(output.err()).contains("line 2: '7,7' is outside");
  }

  @Test
  void aScenarioKeepsItsAxesWhateverTheCoordinates() {
    Breadth breadth =
        on("...\n...\n").withFile("a.scen", "version 1\n0\tmap.txt\t3\t2\t0\t0\t2\t1\t2.41\n");

    assertThat(breadth.run("grid map.txt --pairs a.scen --json").out())
        .contains("\"to\":\"1,2\"", "\"steps\":3");
    assertThat(breadth.run("grid map.txt --pairs a.scen --json --coords xy").out())
        .contains("\"to\":\"2,1\"", "\"steps\":3");
  }

  @Test
  void aScenarioNeedsItsOwnMap() {
    Breadth breadth =
        on("...\n...\n").withFile("a.scen", "version 1\n0\tother.map\t2\t3\t0\t0\t1\t1\t1.41\n");

    assertThat(breadth.run("grid map.txt --pairs a.scen").err())
        .contains("a.scen, line 2", "width 2 and height 3");
  }

  @Test
  void aSpreadsheetsListOfCellsLosesItsQuotes() {
    Breadth breadth = on("...\n...\n").withFile("starts.csv", "\"0,0\"\r\n\"0,1\"\r\n");

    assertThat(breadth.run("grid map.txt --from-file starts.csv --to 1,2").out()).isEqualTo("2\n");
  }

  @Test
  void metersCountUpFromTheOriginAndPrintAsCenters() {
    Breadth breadth = onRobotMap("0");

    assertThat(
            breadth.run("grid path floor.yaml --coords world --from=-0.1,0.05 --to 0.05,0").out())
        .contains("-0.075,0.075 -> -0.075,0.025 -> -0.025,0.025 -> 0.025,0.025 -> 0.075,0.025");
    assertThat(breadth.run("grid floor.yaml --coords world --from 0,0 --to 0,-0.01").err())
        .contains("reaches from -0.1,0 to 0.1,0.1");
  }

  @Test
  void metersFollowATurnedMap() {
    assertThat(
            onRobotMap("1.5707963268")
                .run("grid path floor.yaml --coords world --from=-0.11,0.01 --to=-0.11,0.06")
                .out())
        .contains("-0.125,0.025 -> -0.125,0.075", "moves: R");
  }

  @Test
  void infoAndComponentsFollowTheMover() {
    Breadth breadth = on("..#.\n..#.\n##.#\n");

    assertThat(breadth.run("grid info map.txt --json").out())
        .contains("\"rows\":3,\"columns\":4,\"open\":7");
    assertThat(breadth.run("grid components map.txt --json").out())
        .contains("\"components\":3,\"sizes\":[4,2,1]");
    assertThat(breadth.run("grid components map.txt --json --moves 8 --corners always").out())
        .contains("\"sizes\":[7]");
  }

  @Test
  void pairsWithCostsHaveACostColumn() {
    assertThat(
            Breadth.in(folder)
                .withFile("swamp", "SwE\n")
                .withInput("0,0 0,2\n")
                .run("grid swamp --cost w=2.5 --pairs - --output-format csv")
                .out())
        .startsWith("case,from,to,status,cost\n")
        .endsWith(",3.5\n");
  }

  @Test
  void aNumberWithAnExponentGoesByItsValue() {
    assertThat(
            Breadth.in(folder)
                .withInput("1 1e9 1\n1 2.5 1\n")
                .run("grid --cost numbers --from 0,0 --to 0,2")
                .out())
        .isEqualTo("5.5\n");
    assertThat(
            Breadth.in(folder)
                .withInput("1,1e3,1\n1,1000,1\n")
                .run("grid --wall 1000 --from 0,0 --to 0,2")
                .out())
        .isEqualTo("-1\n");
  }
}
