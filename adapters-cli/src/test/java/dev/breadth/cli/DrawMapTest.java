package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.file.picture.scene.Palette;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawMapTest {
  private static final String ROOM = "S....\n.....\n..E.#\n.....\n";

  /** Where a small map lies in a picture, and the side of its cells. */
  private static final int LEFT = 24;

  private static final int TOP = 64;
  private static final int CELL = 40;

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

  /** The route is given as its cells, and the depths as the numbers that show, row by row. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --moves 8      | 2 steps from 0,0 to 2,2    | 0,0 1,1 2,2         | 12 112 22
          --moves knight | 4 steps from 0,0 to 2,2    | 0,0 1,2 2,0 0,1 2,2 | 322 34123 213 2323
          --size 2       | 4 steps from 0,0 to 2,2    | 0,0 1,0 2,0 2,1 2,2 | 123 123 23
          --break 1      | 4 steps from 0,0 to 2,2    | 0,0 1,0 2,0 2,1 2,2 | 1234 1234 23 34
          --keys a       | 4 steps from 0,0 to 2,2    | 0,0 1,0 2,0 2,1 2,2 | 1234 1234 23 34
          count          | 4 steps from 0,0 to 2,2    | 0,0 1,0 2,0 2,1 2,2 | 1234 1234 23 34
          paths          | 4 steps from 0,0 to 2,2    | 0,0 1,0 2,0 2,1 2,2 | 1234 1234 23 34
          --avoid 0,0    | No route: start blocked    | ''                  | ''
          --max-depth 1  | No route: not within depth | ''                  | 1 1
          order          | 19 states in 8 layers      | ''                  | 1234 12345 2345 34567
          layers         | 19 states in 8 layers      | ''                  | 1234 12345 2345 34567
          distances      | 19 states in 8 layers      | ''                  | 1234 12345 2345 34567
          info           | The map                    | ''                  | ''
          """)
  void everyFormatShowsTheWallTheDepthsAndTheRoute(
      String words, String title, String route, String depths) throws Exception {
    for (String file : List.of("p.png", "p.svg", "p.html")) {
      assertThat(
              Breadth.in(folder)
                  .withInput(ROOM)
                  .run("grid " + words + " --draw " + file)
                  .exitCode())
          .isZero();
    }

    for (String file : List.of("p.svg", "p.html")) {
      String picture = Files.readString(folder.resolve(file));
      assertThat(picture).contains(">" + title + "</text>");
      assertThat(routeIn(picture)).isEqualTo(route);
      assertThat(depthsIn(picture)).isEqualTo(depths);
    }
    BufferedImage png = ImageIO.read(folder.resolve("p.png").toFile());
    List<String> cells = route.isEmpty() ? List.of() : List.of(route.split(" ", -1));
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 5; column++) {
        assertThat(isNear(colorAt(png, row + 0.9, column + 0.9), Palette.WALL))
            .as("wall at %d,%d", row, column)
            .isEqualTo(row == 2 && column == 4);
      }
    }
    for (int step = 1; step < cells.size(); step++) {
      String[] ends = (cells.get(step - 1) + "," + cells.get(step)).split(",", -1);
      double row = (Integer.parseInt(ends[0]) + Integer.parseInt(ends[2]) + 1) / 2.0;
      double column = (Integer.parseInt(ends[1]) + Integer.parseInt(ends[3]) + 1) / 2.0;
      assertThat(isNear(colorAt(png, row, column), Palette.ROUTE)).as("move %d", step).isTrue();
    }
  }

  @Test
  void aKnightThatWrapsLeavesAndEntersAtTheEdges() {
    assertThat(drawn(ROOM, "grid --moves knight --wrap"))
        .contains("3 steps from 0,0 to 2,2", "3  2  1  1  ↙↖", "2  ↖  E  3 ███");
  }

  private static String routeIn(String svg) {
    return Pattern.compile(
            "points=\"([^\"]*)\" fill=\"none\" stroke=\"#d9480f\" stroke-width=\"6.8\"")
        .matcher(svg)
        .results()
        .flatMap(line -> Stream.of(line.group(1).split(" ", -1)))
        .map(point -> point.split(",", -1))
        .map(point -> cell(point[1], TOP) + "," + cell(point[0], LEFT))
        .distinct()
        .collect(joining(" "));
  }

  private static String depthsIn(String svg) {
    Map<Integer, String> rows = new TreeMap<>();
    Pattern.compile("y=\"([\\d.]+)\" text-anchor=\"middle\" font-size=\"12\"[^>]*>(\\d)<")
        .matcher(svg)
        .results()
        .forEach(text -> rows.merge(cell(text.group(1), TOP), text.group(2), String::concat));
    rows.remove(4); // The legend.
    return String.join(" ", rows.values());
  }

  private static int cell(String coordinate, int margin) {
    return (int) (Double.parseDouble(coordinate) - margin) / CELL;
  }

  /** A PNG has two pixels to a unit. */
  private static int colorAt(BufferedImage png, double row, double column) {
    return png.getRGB((int) (2 * (LEFT + column * CELL)), (int) (2 * (TOP + row * CELL)));
  }

  /** The palette merges colors that differ only in their lowest bits. */
  private static boolean isNear(int color, int wanted) {
    return ((color ^ wanted) & 0xFCFCFC) == 0;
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
          .allSatisfy(layer -> {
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
    assertThat(DrawTest.texts(folder.resolve("p.svg")).getFirst()).startsWith("Best found so far");
  }
}
