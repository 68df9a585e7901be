package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawMapTest {
  @TempDir Path folder;

  private String drawn(String map, String command) {
    Breadth.Output output = Breadth.in(folder).withInput(map).run(command + " --json --draw -");
    assertThat(output.out())
        .isEqualTo(Breadth.in(folder).withInput(map).run(command + " --json").out());
    return output.err();
  }

  @Test
  void aGridShowsWallsDepthsAndTheRoute() {
    assertThat(drawn("S.#\n..E\n.#.\n", "grid"))
        .isEqualTo(
            """
        3 steps from 0,0 to 1,2

         S  1 ███
         →  →  E
         2 ███
        """);
  }

  @Test
  void aWrappingMovePointsOverTheEdge() {
    assertThat(drawn(".S#E\n", "grid --wrap")).contains("←  S ███ E");
  }

  @Test
  void theRouteIsThatOfTheAnswer() {
    String map = "S..\n...\n#.E\n";
    assertThat(drawn(map, "grid")).contains("→  ↓");
    assertThat(drawn(map, "grid --straightest")).contains("S  →  ↓", "1  2  ↓");
    assertThat(drawn("S..#E\n", "grid --closest"))
        .contains("No route: unreachable; this gets closest", "S  →");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--moves 8",
        "--moves knight",
        "--moves knight --wrap",
        "--size 2",
        "--break 1",
        "--keys a",
        "--avoid 0,0",
        "--max-depth 1",
        "order",
        "layers",
        "distances",
        "count",
        "paths",
        "info"
      })
  void everyMoverAndQuestionIsDrawnInEveryFormat(String words) {
    Breadth breadth = Breadth.in(folder).withInput("S....\n.....\n..E.#\n.....\n");
    for (String file : List.of("p.png", "p.svg", "p.html")) {
      assertThat(breadth.run("grid " + words + " --draw " + file).exitCode()).isZero();
      assertThat(folder.resolve(file)).isNotEmptyFile();
    }
  }

  @Test
  void theDepthsAreThoseOfTheSolver() throws Exception {
    Random random = new Random(7);
    StringBuilder map = new StringBuilder("S");
    for (int cell = 1; cell < 20 * 20; cell++) {
      map.append(random.nextInt(5) == 0 ? '#' : '.').append(cell % 20 == 19 ? "\n" : "");
    }
    for (String mover : List.of("--moves 8 --corners one", "--moves knight --wrap")) {
      Breadth.Output output =
          Breadth.in(folder)
              .withInput(map.toString())
              .run("grid layers " + mover + " --draw p.svg");
      List<String> texts = DrawTest.texts(folder.resolve("p.svg"));
      List<String> numbers = texts.subList(1, texts.indexOf("S"));
      assertThat(output.out().lines().skip(1))
          .isNotEmpty()
          .allSatisfy(
              layer -> {
                String depth = layer.substring(0, layer.indexOf('\t'));
                assertThat(layer).isEqualTo(depth + "\t" + Collections.frequency(numbers, depth));
              });
    }
  }

  @Test
  void aLargeMapIsScaledDownAndSaysSo() throws Exception {
    Breadth breadth = Breadth.in(folder).withInput((".".repeat(5000) + "\n").repeat(40));
    breadth.run("grid --from 0,0 --to 39,4999 --draw p.svg");
    assertThat(DrawTest.texts(folder.resolve("p.svg")))
        .contains("Scaled down: each square is 5 by 5 cells.");
    assertThat(Files.size(folder.resolve("p.svg"))).isLessThan(300_000);
  }

  @Test
  void theCleanerNumbersItsStops() {
    assertThat(drawn("8 1\n*.o*...*\n0 0\n", "cleaner")).contains("1  →  S  2  →  →  →  3");
    assertThat(drawn("o.*\n", "cleaner count")).contains("S  →  1");
    assertThat(drawn("o*x*\n", "cleaner")).contains("No route", "S  * ███ !");
  }

  @Test
  void aCleanerThatGivesUpDrawsItsBestWalk() throws Exception {
    Random random = new Random(3);
    StringBuilder room = new StringBuilder("o");
    for (int cell = 1; cell < 300 * 300; cell++) {
      room.append(random.nextInt(2000) == 0 ? '*' : '.').append(cell % 300 == 299 ? "\n" : "");
    }
    Breadth.Output output =
        Breadth.in(folder)
            .withInput(room.toString())
            .run("cleaner --max-states 600000 --draw p.svg");
    assertThat(output.exitCode()).isEqualTo(3);
    assertThat(DrawTest.texts(folder.resolve("p.svg")).get(0)).startsWith("Best found so far");
  }
}
