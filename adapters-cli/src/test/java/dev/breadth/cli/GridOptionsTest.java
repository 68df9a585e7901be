package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Costs, hexagons, floors and robots, from the words of a command to its output. */
class GridOptionsTest {
  private static final String LAB =
      Breadth.PROJECT.resolve("examples/lab.yaml") + " --coords world";

  @TempDir Path folder;

  private Breadth.Output run(String map, String words) {
    return Breadth.in(folder)
        .withInput(map.replace('/', '\n'))
        .run("grid " + words.replace("LAB", LAB));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SwE/...            | --cost w=2.5                                   | 3.5
          SwE/...            | --cost w=9 --max-cost 3                        | -1
          SwE/...            | --cost w=0 --avoid w                           | 4
          S#wE               | --cost w=3 --break 1                           | 5
          S999E/9###9        | --cost numbers --cost S=9 --cost E=9 --break 3 | 30
          aSAwE              | --cost w=0.5 --keys a                          | 4.5
          Sw.E               | --cost w=9 --wrap                              | 1
          Sw.                | --cost w=9 --to w --reverse                    | 1
          1 inf 1/1 0.1 0.2  | --cost numbers --from 0,0 --to 0,2             | 2.3
          1 -1 1/5 5 5       | --cost numbers --wall -1 --from 0,0 --to 0,2   | 16
          S./.E              | --moves 8 --diagonal 1.5                       | 1.5
          S~E/...            | --floor .                                      | 4
          STE/...            | --floor . --floor S --floor E                  | 4
          S..#               | --beside --to #                                | 2
          ....../.S...#/...... | --beside --to # --radius 1                   | 2
          ....../.S...E/...... | --beside --radius 1                          | 3
          S#/#E              | --moves 4 --corners always                     | -1
          S . ./ . # ./. . E | --moves hex                                    | 3
          S#//.E             | --floors --coords xy --to 1,1,0                | 2
          Sww/.w.            | distances --cost w=1.5 --max-cost 2            | 0 1.5 ./1 . .
          S#//.E             | distances --floors                             | 0 #//1 2
          """)
  void answers(String map, String words, String text) {
    Breadth.Output output = run(map, words);

    assertThat(output.out().strip().replaceAll(" *\n *", "/").replaceAll(" +", " "))
        .as(output.err())
        .isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SwE            | --cost w=-1                    | a number from 0
          SwE            | --cost w=1,f=2                 | repeat --cost
          SwE            | --cost w=1 --cost w=2          | two costs
          SwE            | --cost w=1 --wall w            | another option makes that symbol floor
          Sw1E/.00.      | --cost W=2 --wall 1            | --cost: no cell shows 'W'
          SwE            | --cost W=5                     | --cost: no cell shows 'W', so 'w' at row 0
          Sw.E           | --cost W=5 --wall #            | --cost: no cell shows 'W'; and --wall: no
          Sp.pE          | --portal P                     | --portal: no cell shows 'P'
          SwE            | layers --cost w=1              | counts moves
          SwE            | --cost w=1 --max-depth 3       | --max-cost
          S.E            | --cost numbers                 | no cell shows a number
          5 1 1/1 -2 1   | --cost numbers                 | line 2: '-2' at row 1, column 1 is no cost
          5,1,1/1,,1     | --cost numbers --wall 5        | line 2: '' at row 1, column 1 is no cost
          S.E            | --diagonal sqrt2               | only --moves 8
          S#/#E          | --corners always               | add --moves 8
          S.E            | --moves hex                    | give --hex
          S.E            | --hex odd-r                    | only --moves hex
          S.E            | --moves hex --hex odd-q --wrap | odd number of columns
          S.E            | --moves hex --hex odd-q --size 2 | one cell
          S . ./ . . E   | --moves hex --hex even-r       | lie as odd-r
          S . ./ . . E   | --moves 8                      | give --moves hex
          SHE            | --stairs H                     | add --floors
          S.//.E         | --floors --to 1,1              | FLOOR,ROW,COLUMN
          S>E            | steps                          | --one-way
          S>E            | components --one-way           | no way back
          S.E            | --floor 0                      | no cell shows '0'
          S.E            | --size 2 --radius 1            | leave out --radius
          S.E            | --smooth --moves knight        | leave out --smooth
          S.E            | --reverse --break 1            | leave out --reverse
          S.E            | distances --beside             | leave out --beside
          .              | LAB --floors                   | does not apply
          """)
  void namesWhatDoesNotFit(String map, String words, String message) {
    Breadth.Output output = run(map, words);

    assertThat(output.exitCode()).as(output.out()).isEqualTo(2);
    assertThat(output.err()).contains(message);
  }

  /** The lab's outer wall is 0.1 m thick, and its top lies at 2 m. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --size 3 --from 0.25,1.75 --to 0.45,1.75       | "states":["0.25,1.75","0.35,1.75","0.45,1.75"]
          --size 3 --from 0.15,1.75 --to 0.45,1.75       | start-blocked
          --size 4 --from 0.3,1.7 --to 0.41,1.69         | "states":["0.3,1.7","0.4,1.7"]
          --size 3 --from 0.25,1.75 --to 0.45,1.75 --avoid 0.55,1.85 | target-blocked
          --radius 0.15 --from 0.25,1.75 --to 0.45,1.75  | "meters":0.2
          --radius 0.151 --from 0.25,1.75 --to 0.45,1.75 | start-blocked
          """)
  void aPositionInMetersIsTheMoversCenter(String words, String result) {
    assertThat(run("", "path --json LAB " + words).out()).contains(result);
  }

  @Test
  void aCenterStaysOnAMapWhoseEdgesJoin() {
    Breadth breadth =
        Breadth.in(folder)
            .withFile("open.pgm", "P2 6 6 255\n" + "255 ".repeat(36))
            .withFile(
                "open.yaml",
                "image: open.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\nfree_thresh: 0.25\noccupied_thresh: 0.65\n");
    String path = "grid path open.yaml --coords world --wrap ";

    assertThat(breadth.run(path + "--size 3 --from 5.5,0.5 --to 0.5,5.5").out())
        .contains("5.5,0.5 -> 5.5,5.5 -> 0.5,5.5");
    assertThat(breadth.run(path + "--size 2 --from 5,0 --to 1,0").out())
        .contains("5,0 -> 0,0 -> 1,0");
    assertThat(breadth.run(path + "--size 3 --from 6.5,0.5 --to 0.5,5.5").err())
        .contains("outside the map");
  }

  @Test
  void theClosestRouteHasItsCost() {
    assertThat(run("Sww#E", "path --cost w=1.5 --closest --json").out())
        .contains("\"closest\":{\"cost\":3,\"steps\":2,");
  }

  @Test
  void roundedCostsGetANote() {
    assertThat(
            run("0.1234567890123456789 2/7 4", "distances --cost numbers --from 0,0 --json").out())
        .contains("some costs are rounded");
  }

  @Test
  void eachLineOfABatchHasItsOwnCosts() {
    Breadth breadth =
        Breadth.in(folder)
            .withFile("map.txt", "SwE\n...\n")
            .withFile(
                "lines.txt",
                "grid map.txt --cost w=1\ngrid map.txt --cost w=9\ngrid map.txt --wall none\n");

    assertThat(breadth.run("batch lines.txt").out())
        .containsSubsequence("\"cost\":2", "\"cost\":4", "\"steps\":2");
  }
}
