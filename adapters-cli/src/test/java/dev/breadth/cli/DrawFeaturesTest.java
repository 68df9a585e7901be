package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.file.picture.scene.Palette;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures with costs, and with what a map has besides walls. */
class DrawFeaturesTest {
  private static final String SWAMP = "Sw.\n..E\n";
  private static final String ROADS = "from,to,km\na,b,2\nb,c,0.5\na,c,7\na,d,1\n";

  @TempDir Path folder;

  private String inTerminal(String input, String command) {
    return Breadth.in(folder).withInput(input).run(command + " --json --draw -").err();
  }

  private Path drawn(String input, String command, String file) {
    Breadth.Output output = Breadth.in(folder).withInput(input).run(command + " --draw " + file);
    assertThat(output.exitCode()).as(output.err()).isZero();
    return folder.resolve(file);
  }

  private String svg(String input, String command) throws IOException {
    return Files.readString(drawn(input, command, "p.svg"));
  }

  private BufferedImage png(String input, String command) throws IOException {
    return ImageIO.read(drawn(input, command, "p.png").toFile());
  }

  /** The place is in the scene's units, from the top left of the map. */
  private static void assertColor(BufferedImage png, double right, double down, int color) {
    assertThat(png.getRGB((int) (2 * (24 + right)), (int) (2 * (64 + down))) & 0xFCFCFC)
        .as("at %s, %s", right, down)
        .isEqualTo(color & 0xFCFCFC);
  }

  private static String line(String points, int color) {
    return "points=\"%s\" fill=\"none\" stroke=\"#%06x\"".formatted(points, color);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid distances", "cleaner --from S --visit E"})
  void aMapIsColoredByCost(String command) throws IOException {
    // The cells cost 0 5 4 above 1 2 3, though the swamp is the nearest by moves.
    BufferedImage png = png(SWAMP, command + " --cost w=5");
    assertColor(png, 75, 5, Palette.color(Palette.tone(5, 5)));
    assertColor(png, 115, 5, Palette.color(Palette.tone(4, 5)));
    assertColor(png, 5, 75, Palette.color(Palette.tone(1, 5)));
    assertThat(svg(SWAMP, command + " --cost w=5")).contains(">cost 0<", "hatched corner");
  }

  @Test
  void aRouteIsShownOverTheCellsThatCostNoMore() {
    assertThat(inTerminal("Sw.\n..E\n...\n", "grid --cost w=5"))
        .startsWith("Cost 3 in 3 steps from 0,0 to 1,2\n\n S  ~\n →  →  E\n 2  3\n");
    assertThat(inTerminal("S.\n.E\n", "grid --moves 8 --diagonal sqrt2"))
        .contains("Cost 1.41421 in 1 step", "S  1");
    assertThat(inTerminal("Sa\nAE\n", "grid --keys a --cost a=3")).contains("Cost 4 in 2 steps");
    assertThat(inTerminal(SWAMP, "grid --cost w=5 --max-cost 1"))
        .contains("No route: not within cost", " 1     E");
  }

  @Test
  void aGraphShowsEachVertexWithItsCost() throws IOException {
    String graph = "graph --input-format csv --directed --cost km --from a ";
    assertThat(inTerminal(ROADS, graph + "--to c"))
        .contains("Cost 2.5 in 2 steps from a to c", "[b: 2]", "[c: 2.5]", " d: 1", "2 moves");
    assertThat(svg(ROADS, graph + "distances"))
        .contains(
            "4 states at costs up to 2.5",
            "fill=\"#%06x\"".formatted(Palette.color(Palette.tone(10, 25))));
  }

  @Test
  void aLargeGraphShowsItsRouteAndSomeNeighbors() {
    String star =
        IntStream.range(1, 100)
            .mapToObj(leaf -> "0 " + leaf + " " + leaf + "\n")
            .collect(joining());
    assertThat(inTerminal(star, "graph --undirected --cost weight --from 0 --to 90"))
        .contains("[90: 90]", "6: 6", "Left out: 83 other states")
        .doesNotContain("7: 7");
  }

  @Test
  void aPageReplaysTheCostsInOrder() throws IOException {
    String page = Files.readString(drawn(SWAMP, "grid distances --cost w=2.5", "p.html"));
    assertThat(
            Pattern.compile("in the queue cost ([\\d.]+)\\.")
                .matcher(page)
                .results()
                .map(found -> found.group(1)))
        .containsExactly("0", "1", "2", "2.5", "3", "3.5");
  }

  @Test
  void hexagonsAreShiftedAsTheirLayoutSays() throws IOException {
    String map = "S.E\n#..\n";
    BufferedImage rows = png(map, "grid --moves hex --hex odd-r");
    assertColor(rows, 10, 58, Palette.PAPER);
    assertColor(rows, 55, 58, Palette.WALL);
    assertColor(rows, 40, 77, Palette.WALL); // Its tip.
    assertColor(rows, 55, 77, Palette.PAPER);
    BufferedImage columns = png(map, "grid --moves hex --hex even-q");
    assertColor(columns, 23, 10, Palette.PAPER);
    assertColor(columns, 23, 95, Palette.WALL);
    assertThat(inTerminal(map, "grid --moves hex --hex odd-r")).contains("  S   →   E\n  ████  2");
  }

  @Test
  void floorsLieSideBySideAndARouteJumpsBetweenThem() throws IOException {
    String map = "S.H\n\nE.H\n";
    assertThat(inTerminal(map, "grid --floors --stairs H"))
        .contains("floor 0     floor 1\n S  →  H     E  ←  H");
    assertThat(inTerminal("S.\n#.\n\n#E\n##\n", "grid --floors")).contains("S  ⇑");
    assertThat(svg(map, "grid --floors --stairs H"))
        .contains(">floor 1<", "stroke=\"#%06x\"".formatted(Palette.PASSAGE));
  }

  @Test
  void aRouteBreaksOffAtAPortal() throws IOException {
    BufferedImage png = png("SP#PE\n", "grid --portal P");
    assertColor(png, 40, 20, Palette.ROUTE);
    assertColor(png, 100, 20, Palette.WALL);
    assertColor(png, 160, 20, Palette.ROUTE);
    assertColor(png, 130, 29, Palette.PASSAGE);
  }

  @Test
  void oneWayCellsShowTheirArrows() throws IOException {
    String map = "S<.\n..E\n";
    assertThat(inTerminal(map, "grid --one-way")).contains("S  <");
    assertThat(svg(map, "grid --one-way")).contains(line("90,72 78,84 90,96", Palette.INK));
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid --to 0,2", "cleaner --from S --visit 0,2"})
  void aTargetOnAShelfIsTiedToTheRoute(String command) throws IOException {
    assertThat(svg("S.#\n", command + " --beside"))
        .contains(line("84,84 124,84", Palette.ROUTE) + " stroke-width=\"2\"");
  }

  @Test
  void aRoundMoverIsOutlined() throws IOException {
    BufferedImage png = png(".....\n".repeat(5), "grid --radius 1.25 --from 2,2 --to 2,3");
    assertColor(png, 100, 50, Palette.ROUTE);
    assertColor(png, 70, 140, Palette.ROUTE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid", "cleaner --from S --visit E"})
  void waypointsAreJoinedByStraightLines(String command) throws IOException {
    assertThat(svg("S..\n..E\n", command + " --smooth"))
        .contains(line("44,84 124,124", Palette.INK), "joins the waypoints");
  }
}
