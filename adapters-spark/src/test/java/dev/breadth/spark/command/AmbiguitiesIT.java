package dev.breadth.spark.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Whether a line is a header, a comment or an edge does not depend on where the table is cut. */
final class AmbiguitiesIT extends InPieces {
  /** A name with no digit, as the words of a header have none. */
  private static String word(int number) {
    return Integer.toString(number)
        .chars()
        .mapToObj(digit -> Character.toString(digit - '0' + 'a'))
        .collect(joining("", "n", ""));
  }

  /** Edges from each of these numbers to the one that is {@code gap} higher. */
  private static String words(int from, int to, int gap) {
    return IntStream.range(from, to)
        .mapToObj(at -> word(at) + " " + word(at + gap) + "\n")
        .collect(joining());
  }

  private static String numbers(int count) {
    return IntStream.range(0, count)
        .mapToObj(at -> (1 + at % 50) + " " + (1 + at % 47) + "\n")
        .collect(joining());
  }

  @Test
  void aCommentIsJudgedByTheVerticesOfAllPieces() throws IOException {
    String edges = numbers(400);
    both.withFile("far", edges + "#java 1\n" + edges + "2 #java\n")
        .withFile("top", "1 2\n#java 1\n" + edges + "2 #java\n")
        .withFile(
            "t.csv", ("from to\n" + edges + "#java 1\n" + edges + "2 java\n").replace(' ', ','))
        .withFile("left-out", "1 2\n#900 #2\n" + edges + "900 1\n");
    both.bothRefuse("info @far --directed", "line 401");
    both.bothRefuse("info @top --directed", "line 2");
    both.bothRefuse("info @t.csv --directed", "line 402");
    both.bothAnswer("info @left-out --directed");
  }

  @Test
  void aFirstRowOfWordsIsJudgedByTheEdgesOfAllPieces() throws IOException {
    String joinedLater = "ann bob\n" + words(0, 250, 1) + "bob nc\n";
    both.withFile("joined", joinedLater)
        .withFile("header", "ann bob\n" + words(0, 200, 1000) + words(0, 200, 1))
        .withFile("pairs", "ann bob\n" + words(0, 250, 1) + words(500, 600, 1000));
    try (OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("joined.gz")))) {
      packed.write(joinedLater.getBytes(UTF_8));
    }
    both.bothAnswer("info @joined --directed");
    both.bothAnswer("info @joined.gz --undirected");
    both.bothAnswer("info @joined --directed --where 2!=nc");
    both.bothRefuse("info @header --directed", "looks like a header");
    both.bothAnswer("info @pairs --directed");
  }

  @Test
  void aFirstRowOfNumbersIsJudgedByTheNamesOfAllPieces() throws IOException {
    both.withFile("edge", "100 400\n" + numbers(400) + "500 600\n")
        .withFile("sizes", "100 400\n" + numbers(400))
        .withFile("more", "1 2\n");
    both.bothAnswer("info @edge --directed");
    both.bothRefuse("info @sizes @more --directed", "numbers of vertices and edges");
  }

  @Test
  void eachFileHasTheEdgesThatItsHeaderStates() throws IOException {
    String header = "# Directed graph: one\n# Nodes: 50 Edges: 400\n";
    both.withFile("whole", header + numbers(400)).withFile("short", header + numbers(399));
    both.bothRefuse("info @short @whole", "the file has 399");
    both.bothRefuse("info @whole @short", "the file has 399");
  }
}
