package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgesFormatTest extends GraphFiles {
  @Test
  void takesAnyNamesAndSkipsComments() {
    reads("g", "# a\nC# F#\n\n % b\n F#\u00a0#go  # c\n", "#go> C#>F# F#>#go", "--directed");
    reads("g", "7 8\n007 8\n8 123456789\n", "007>8 7>8 8>123456789 123456789>", "--directed");
    reads("g", "a b {}\nb c {'weight': 2, 'x': 1}", "a-b b-a,c c-b", "--undirected");
  }

  @Test
  void neverGuessesDirection() {
    refusal("g", "a b\nb c\n").hasMessageContainingAll("--directed", "--undirected");
    reads("g", "a b\nb a\n", "a-b b-a");
    reads("g", "# Directed graph: x\n1\t2\n", "1>2 2>");
    reads("g", "# Directed graph: x\n1\t2\n", "1-2 2-1", "--undirected");
    reads("g.tsv", "% sym unweighted\n% 1 2 2\n1 2\n", "1-2 2-1");
  }

  @Test
  void keepsTheSidesOfABipartiteFileApart() {
    reads("g", "% bip unweighted\n1 1\n2 1\n", "L1-R1 L2-R1 R1-L1,L2");
  }

  @Test
  void listedOrderHoldsBackwardsToo() {
    reads("g", "c a\na d\nb a\n", "a-c,d,b b-a c-a d-a", "--undirected", "--neighbor-order=listed");
  }

  @Test
  void notesWeightsOnce() {
    read("g", "1 2 0.5\n2 3 0.5\n", "--directed");
    assertThat(reading.notes()).singleElement().asString().contains("weights");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4 2\n1 2\n3 4\n",
        "1 2 3\n2 3\n",
        "a, b\n",
        "a -> b\n",
        "1,2,2020-01-01 10:00\n",
        "user_id friend_id\n1 2\n2 3\n",
        "0 1 0\n1 0 1\n0 1 0\n",
        "1 2.0\n2 3.0\n",
        "Ann Lee\tBo Li\n",
        "a b heavy\n",
        "# Nodes: 3 Edges: 2\n1 2\n"
      })
  void namingTheFormatTakesTheFirstTwoWordsAsTheyStand(String text) {
    refusal("g", text, "--directed").hasMessageContaining("line ");
    assertThat(read("g", text, "--directed", "--input-format=edges")).contains(">");
  }

  @Test
  void aFirstLineThatDoesNotFitIsAnEdge() {
    reads("g", "0 1\n1 0\n", "0-1 1-0");
    reads("g", "1 2\n2 1\n1 2\n", "1-2 2-1");
    reads("g.net", "0,0 0,1\n0,1 0,0\n", "0,0-0,1 0,1-0,0");
    reads("g", "0,0 exit\nexit 0,0\n", "0,0-exit exit-0,0");
    reads("g", "1.0.0 1.0\n1.0 1.0.0\n", "1.0-1.0.0 1.0.0-1.0");
    reads("g", "a b NaN\nb a 5\n", "a-b b-a");
    reads("g", "a b 2026-03-01 10:00 -1.5e3\nb a 1/3/2026 9:05 NA\n", "a-b b-a");
  }

  @ParameterizedTest
  @CsvSource({
    "g.sif,a pp b,GraphML",
    "g.xlsx,PK,as CSV",
    "g.7z,7z,unpack",
    "g.feather,ARROW1,as CSV"
  })
  void namesAKindOfFileThatIsNotRead(String file, String text, String remedy) {
    refusal(file, text, "--directed").hasMessageContaining(remedy);
  }

  @Test
  void refusesWhatIsNoEdgeList() {
    refusal("g", "a b\nb c\nc\n").hasMessageContainingAll("line 3", "two names");
    refusal("g", "# nothing\n").hasMessageContaining("no edge");
    refusal("g", "a b\nb " + "c".repeat(70_000)).hasMessageContainingAll("line 2", "limit");
    refusal("g", "a b\n" + "c".repeat(34 << 20)).hasMessageContainingAll("line 2", "32 MB");
    byte[] latin = {'a', ' ', 'b', '\n', 'b', ' ', (byte) 0xE9};
    assertThatThrownBy(() -> reading.read(Graph.class, "g", latin))
        .hasMessageContainingAll("line 2", "UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void findsTheFirstMistakeOfALargeFile(String lineEnd) {
    String many = ("12 345" + lineEnd + "6 7" + lineEnd).repeat(100_000);
    refusal("g", many + "x" + lineEnd + many + "y", "--threads=4")
        .hasMessageContainingAll("line 200001:", "'x'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "user-", "98765432100"})
  void readsALargeFileInOrderOnAnyThreads(String prefix) throws IOException {
    Random random = new Random(prefix.length());
    StringBuilder text = new StringBuilder();
    GraphBuilder expected = GraphBuilder.undirected().listedOrder();
    for (int line = 0; line < 80_000; line++) {
      String from = prefix + random.nextInt(9_000);
      String to = prefix + random.nextInt(1 << random.nextInt(20));
      expected.edge(from, to);
      text.append(from).append(' ').append(to).append(line % 7 == 0 ? " \r\n" : "\n");
    }
    String shown = show(expected.build());
    String[] options = {"--undirected", "--neighbor-order=listed", "--threads=5"};
    assertThat(read("g", text.toString(), options)).isEqualTo(shown);
    byte[] packed = gzip(text.toString());
    assertThat(show(reading.read(Graph.class, "g.gz", packed, options))).isEqualTo(shown);
    byte[] cutOff = Arrays.copyOf(packed, packed.length - 100);
    assertThatThrownBy(() -> reading.read(Graph.class, "g.gz", cutOff, options))
        .hasMessageContainingAll("g.gz", "cut off");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 1_000, 40_000})
  void findsTheLineOfABadNameDeepInABlock(int linesBefore) {
    String after = "c d\n".repeat(200);
    StringBuilder before = new StringBuilder();
    for (int line = 0; line < linesBefore; line++) {
      before.append(line % 10 == 9 ? "# note" : "u" + line / 3 + " v" + line).append('\n');
    }
    refusal("g", before + "a " + "n".repeat(70_000) + "\n" + after, "--directed")
        .hasMessageContainingAll("line " + (linesBefore + 1) + ":", "name");
  }

  @Test
  void listedOrderHoldsWhereNumbersAndNamesMix() {
    reads(
        "g",
        "1 9\n1 b\n1 3\n1 a\n1 2\nb 9\nb a\nb 1\n",
        "1>9,b,3,a,2 2> 3> 9> a> b>9,a,1",
        "--directed",
        "--neighbor-order=listed");
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
