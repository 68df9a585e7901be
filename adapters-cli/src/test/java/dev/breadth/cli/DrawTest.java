package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class DrawTest {
  private static final String LINE = "line --from 5 --to 17";

  @TempDir Path folder;

  /** The words in an SVG file, which must be well-formed. */
  static List<String> texts(Path svg) throws Exception {
    NodeList texts =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg.toFile())
            .getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(at -> texts.item(at).getTextContent())
        .toList();
  }

  @Test
  void aPictureThatIsTooMuchWorkDoesNotCostTheAnswer() {
    Breadth.Output output = Breadth.in(folder).run("line --from 1000000000 --to 0 --draw p.svg");

    assertThat(output).isEqualTo(new Breadth.Output(0, "1000000000\n", output.err()));
    assertThat(output.err()).contains("notDrawn");
    assertThat(folder.resolve("p.svg")).doesNotExist();
  }

  private List<String> drawn(Breadth breadth, String command) throws Exception {
    Breadth.Output plain = breadth.run(command);
    assertThat(breadth.run(command + " --draw p.svg")).isEqualTo(plain);
    return texts(folder.resolve("p.svg"));
  }

  @Test
  void theLineShowsEachMove() throws Exception {
    Breadth breadth = Breadth.in(folder);
    assertThat(drawn(breadth, LINE))
        .containsSubsequence("4 steps from 5 to 17", "-1", "*2", "*2", "+1");
    assertThat(drawn(breadth, LINE + " --free x2")).contains("2 steps from 5 to 17");
    assertThat(drawn(breadth, "line --from 1 --to 1000000000000000000"))
        .contains("1000000000000000000")
        .anyMatch(text -> text.startsWith("Not to scale"));
    assertThat(drawn(breadth, "line --from 5000 --to 0")).contains("(4,976 moves)");
    assertThat(drawn(breadth, "line --from 2 --to 7 --moves=+2 --max 9"))
        .contains("No route: unreachable", "7");
    assertThat(drawn(breadth, "line --from 2 --to 7 --moves=+2,x2 --free x2 --max 9"))
        .contains("2", "7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "steps",
        "path",
        "count",
        "paths",
        "order",
        "layers",
        "distances",
        "distances --tree"
      })
  void everyCommonQuestionHasAPicture(String question) throws Exception {
    Breadth breadth = Breadth.in(folder).withFile("g.txt", "a b\nb c\n");
    assertThat(drawn(breadth, "graph " + question + " g.txt --directed --from a --to c"))
        .containsSubsequence("a", "b", "c");
    assertThat(drawn(breadth, "line " + question + " --from 1 --to 3 --max 3"))
        .contains("1", "2", "3");
  }

  @Test
  void aLargeGraphSaysWhatItLeftOut() throws Exception {
    String star =
        IntStream.range(0, 500).mapToObj(leaf -> "hub v" + leaf + "\n").collect(joining());
    Breadth breadth = Breadth.in(folder).withFile("g.txt", star + "v499 end\nlone other\n");
    assertThat(drawn(breadth, "graph g.txt --undirected --from hub --to end"))
        .contains("hub", "v499", "end", "+493")
        .anyMatch(text -> text.contains("Left out: 493 other states"));
    assertThat(drawn(breadth, "graph g.txt --undirected --from hub --to lone"))
        .contains("not reached", "lone");
    assertThat(drawn(breadth, "graph diameter g.txt --undirected").getFirst())
        .startsWith("3 steps");
    assertThat(breadth.run("graph info g.txt --undirected --draw q.png").err())
        .contains("'graph info' has no picture");
    assertThat(folder.resolve("q.png")).doesNotExist();
  }

  @Test
  void aQuestionWithNoPictureIsRefusedBeforeTheFileIsRead() {
    Breadth breadth = Breadth.in(folder).withFile("empty.txt", "");
    for (String question : List.of("graph info", "graph table", "graph sort", "grid components")) {
      assertThat(breadth.run(question + " empty.txt --draw q.png").err())
          .contains("'" + question + "' has no picture; leave out --draw");
    }
  }

  @Test
  void namesStayText() throws Exception {
    Breadth breadth =
        Breadth.in(folder)
            .withFile(
                "g.json", "{\"a\": [\"</script><b>&\", \"\\u001b[2J\", \"\\uffff\", \"서울\"]}");
    String command = "graph order g.json --from a";
    assertThat(drawn(breadth, command)).contains("</script><b>&", "\\u001B[2J", "\\uFFFF", "서울");
    assertThat(breadth.run(command + " --draw -").out()).contains("서울").doesNotContain("\u001b");
    assertThat(breadth.run(command + " --draw p.png").exitCode()).isZero();
    breadth.run(command + " --draw p.html");
    assertThat(folder.resolve("p.html")).content(UTF_8).doesNotContain("<b>");
  }

  @Test
  void aPngHasTheRouteInIndexedColor() throws IOException {
    Breadth.in(folder).run(LINE + " --draw p.PNG");
    BufferedImage image = ImageIO.read(folder.resolve("p.PNG").toFile());
    assertThat(image.getType()).isEqualTo(BufferedImage.TYPE_BYTE_INDEXED);
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(pixels[0]).isEqualTo(0xFFFFFFFF);
    assertThat(Arrays.stream(pixels).filter(pixel -> (pixel & 0xFCFCFC) == 0xD8480C).count())
        .isGreaterThan(1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {" --json", " --output-format csv"})
  void aTerminalPictureStaysOutOfData(String format) {
    Breadth.Output output = Breadth.in(folder).run(LINE + format + " --draw -");
    assertThat(output.out()).isEqualTo(Breadth.in(folder).run(LINE + format).out());
    assertThat(output.err()).contains("[17]").doesNotContain("\u001b");
  }

  @ParameterizedTest
  @CsvSource({
    "--draw p.jpg, no kind of picture",
    "--draw missing/p.png, cannot write",
    "--draw p.svg --output ./p.svg, give --draw",
    "--draw pairs.svg, one of the inputs"
  })
  void aBadPlaceIsRefusedWithNothingWritten(String options, String cause) throws IOException {
    Breadth.Output output =
        Breadth.in(folder).withFile("pairs.svg", "5 17\n").run("line pairs.svg " + options);
    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.out()).isEmpty();
    assertThat(output.err()).contains(cause);
    assertThat(folder.toFile().list()).containsExactly("pairs.svg");
    assertThat(Files.readString(folder.resolve("pairs.svg"))).isEqualTo("5 17\n");
  }

  @Test
  void laterCasesGetNumberedFilesUpToALimit() throws Exception {
    Breadth.Output output =
        Breadth.in(folder).withInput("1 2\n" + "5 17\n".repeat(101)).run("line --draw p.svg");
    assertThat(output.out().lines()).hasSize(102);
    assertThat(texts(folder.resolve("p.svg"))).contains("1 step from 1 to 2");
    assertThat(texts(folder.resolve("p-100.svg"))).contains("4 steps from 5 to 17");
    assertThat(folder.toFile().list()).hasSize(100);
    assertThat(output.err())
        .contains("case 2: drawn in p-2.svg")
        .containsOnlyOnce("only the first 100");
  }

  @Test
  void aNumberedFileNeverReplacesTheUsersOwn() {
    Breadth.Output output =
        Breadth.in(folder).withFile("p-2.svg", "1 2\n5 17\n").run("line p-2.svg --draw p.svg");
    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(folder.resolve("p-2.svg")).hasContent("1 2\n5 17\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.png", "p.svg", "p.html"})
  void aBatchDrawsBesideItsFileAndOnlyOverItsOwnPictures(String name) throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Breadth breadth =
        Breadth.in(folder)
            .withFile("inner/map.png", "mine")
            .withFile(
                "inner/b.txt",
                Stream.of(name, "-", "map.png")
                    .map(file -> LINE + " --draw " + file + "\n")
                    .collect(joining()));
    for (int run = 0; run < 2; run++) {
      List<String> lines = breadth.run("batch inner/b.txt").out().lines().toList();
      assertThat(lines.get(0)).contains("solved", "\"" + name + "\"");
      assertThat(lines.get(1)).contains("bad-input", "terminal");
      assertThat(lines.get(2)).contains("bad-input", "no picture that Breadth drew");
    }
    assertThat(inner.resolve(name)).isNotEmptyFile();
    assertThat(inner.resolve("map.png")).hasContent("mine");
  }

  @Test
  void aPluginGetsTheChainOfStates() throws Exception {
    Jar.ofSolvers("Stairs").writeTo(folder.resolve("jars/stairs.jar"));
    assertThat(drawn(Breadth.in(folder), "stairs --plugins jars --top 5"))
        .containsSubsequence("0", "+1", "1", "+2", "3", "+2", "5");
    assertThat(drawn(Breadth.in(folder), "stairs --plugins jars --max-depth 1"))
        .contains("No route: not within depth", "0", "1", "2");
  }
}
