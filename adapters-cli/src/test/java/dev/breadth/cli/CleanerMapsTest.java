package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cleaner's command with costs and the options of maps. */
class CleanerMapsTest {
  @TempDir Path folder;

  private Breadth.Output run(String map, String options) {
    return Breadth.in(folder).withInput(map.replace('/', '\n') + "\n").run("cleaner " + options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ow*/...      | --cost w=9                       | "cost":4
          ow*/...      | path --cost w=3                  | "moves":["R","R"]
          ow*/...      | count --cost w=3                 | "count":"1"
          ow*/...      | --cost w=9 --max-cost 3.9        | "reason":"not-within-cost"
          o.*          | --max-cost 2                     | "cost":2
          o.*          | --max-cost 1.5                   | "reason":"not-within-cost"
          o./.*        | --moves 8 --diagonal sqrt2       | "cost":1.4142135623731
          ow*          | --cost w=2 --max-depth 5         | give --max-cost
          o>*          | --one-way --end start            | "unreachable":["0,2"]
          oP#P*        | path --portal P                  | "moves":["R","portal","R"]
          o.H//*.H     | --floors --stairs H              | "steps":5
          o./*.        | --moves hex --hex odd-r --visit 1,1 | "steps":2
          o.#          | path --beside --visit #          | "states":["0,0","0,1"]
          o*.#         | --beside --end 0,3               | "steps":2
          o~*/...      | --floor .                        | "steps":4
          o../..*/*..  | --smooth                         | "waypoints":["0,0","2,0","1,2"]
          .../.o./.*.  | --radius 1                       | "unreachable":["2,1"]
          """)
  void takesTheOptionsOfMaps(String map, String options, String expected) {
    assertThat(run(map, options + " --json").out()).contains(expected);
  }

  @Test
  void aTableOfRoomsNamesTheirCosts() {
    assertThat(run("3 1/ow*/2 1/o*", "--cost w=2.5 --output-format csv").out().lines())
        .first()
        .asString()
        .contains("cost");
  }

  @Test
  void aHexagonalTiledMapNeedsNoMoves() {
    String map =
        "<map orientation='hexagonal' staggeraxis='y' staggerindex='even' width='2' height='2'><layer width='2' height='2'><data encoding='csv'>7,1,1,8</data></layer></map>";
    assertThat(
            Breadth.in(folder)
                .withFile("a.tmx", map)
                .run("cleaner a.tmx --floor 1 --from 7 --visit 8")
                .out())
        .isEqualTo("1\n");
  }
}
