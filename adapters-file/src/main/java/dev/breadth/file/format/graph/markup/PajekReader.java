package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.text.Plural;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.Values;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the one network of a Pajek file. Its vertices are numbered from 1, and need not all be
 * listed.
 */
final class PajekReader {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"|([^\\h\"]\\H*+)|\"");
  private static final long BYTES_A_VERTEX = 160;

  private final GraphLoad load;
  private final Document document;
  private Consumer<List<String>> section =
      _ -> {
        throw mistake("expected *Vertices N; add that line");
      };
  private long line;
  private int vertices = -1;

  /** How many vertices the first of two modes has, or 0. */
  private int firstMode;

  /** Whether these lines hold a partition or a vector, which begin with *Vertices too. */
  private boolean isInOtherData;

  private long matrixCells;
  private long matrixCellsLeft;

  PajekReader(GraphLoad load) {
    this.load = load;
    this.document = new Document(load);
  }

  Graph read() {
    // The zeros of a matrix are progress too.
    TextBytes.of(load.source(), () -> document.progress() - matrixCellsLeft)
        .lines()
        .forEach(this::take);
    requireWholeMatrix();
    document.nodes().preferLabels();
    return document.build(Direction.UNDIRECTED);
  }

  private void take(Line next) {
    String text = next.text().strip();
    line = next.number();
    boolean isSkipped =
        text.isEmpty() || text.startsWith("%") || (isInOtherData && !text.startsWith("*"));
    if (text.startsWith("*")) {
      begin(next.words());
    } else if (!isSkipped) {
      section.accept(isPlain(next.text()) ? next.words() : words(text));
    }
  }

  /** Whether a line is ASCII with no quote. Splitting it with a pattern would double the time. */
  private static boolean isPlain(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > '~' || text.charAt(at) == '"') {
        return false;
      }
    }
    return true;
  }

  private List<String> words(String text) {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      if (word.group().equals("\"")) {
        throw mistake("a quote is never closed; close it");
      }
      words.add(word.group(1) != null ? word.group(1) : word.group());
    }
    return words;
  }

  private void begin(List<String> header) {
    requireWholeMatrix();
    String keyword = header.getFirst().toLowerCase(Locale.ROOT);
    isInOtherData &= !keyword.equals("*network");
    if (isInOtherData) {
      return;
    }
    switch (keyword) {
      case "*network" -> requireFirstNetwork();
      case "*vertices" -> beginVertices(header);
      case "*arcs" -> section = words -> takeEdge(words, Direction.DIRECTED);
      case "*edges" -> section = words -> takeEdge(words, Direction.UNDIRECTED);
      case "*arcslist" -> section = words -> takeList(words, Direction.DIRECTED);
      case "*edgeslist" -> section = words -> takeList(words, Direction.UNDIRECTED);
      case "*matrix" -> beginMatrix();
      case "*partition", "*vector", "*permutation", "*cluster", "*hierarchy" ->
          isInOtherData = true;
      default ->
          throw mistake(
              BadInputException.quote(header.getFirst())
                  + " cannot be read; write out the lines under *Arcs or *Edges");
    }
  }

  private void requireFirstNetwork() {
    if (vertices >= 0) {
      throw mistake("a second network begins here; keep one in each file");
    }
  }

  private void beginVertices(List<String> header) {
    requireFirstNetwork();
    long count = header.size() > 1 ? Values.count(header.get(1)) : -1;
    if (count < 0 || count > Graph.MOST_VERTICES) {
      throw mistake(
          "expected *Vertices N, with N up to " + Graph.MOST_VERTICES + "; correct the line");
    }
    Memory.reserve(BYTES_A_VERTEX * count, "a graph of " + count + " vertices");
    vertices = (int) count;
    firstMode =
        header.size() > 2 ? (int) Math.max(0, Math.min(count, Values.count(header.get(2)))) : 0;
    for (int vertex = 1; vertex <= vertices; vertex++) {
      document.nodes().mention(Integer.toString(vertex), line);
    }
    section = this::takeVertex;
  }

  private void takeVertex(List<String> words) {
    int vertex = vertex(words, 0);
    document.nodes().declareOnce(document.nodes().id(vertex), line);
    if (words.size() > 1) {
      document.nodes().set(vertex, "label", words.get(1));
    }
  }

  /** The ends may be followed by a weight, and then by names with values. */
  private void takeEdge(List<String> words, Direction direction) {
    Map<String, String> values = new LinkedHashMap<>();
    int at = 2;
    if (at < words.size()
        && (Values.number(words.get(at)).isPresent() || Values.isMissing(words.get(at)))) {
      keep(GraphLoad.WEIGHT, words.get(at++), values);
    }
    for (; at + 1 < words.size(); at += 2) {
      keep(words.get(at), words.get(at + 1), values);
    }
    addEdge(vertex(words, 0), vertex(words, 1), direction, values);
  }

  private void keep(String attribute, String value, Map<String, String> values) {
    if (document.noteEdgeAttribute(attribute)) {
      values.put(attribute, value);
    }
  }

  private void addEdge(int from, int to, Direction direction, Map<String, String> values) {
    document.defaultWeight(values);
    document.edge(from, to, direction, values, line);
  }

  private void takeList(List<String> words, Direction direction) {
    for (int at = 1; at < words.size(); at++) {
      addEdge(vertex(words, 0), vertex(words, at), direction, new HashMap<>());
    }
  }

  /**
   * The matrix of two modes has a row for each vertex of the first, and a column for each of the
   * second.
   */
  private void beginMatrix() {
    matrixCells = (long) (firstMode > 0 ? firstMode : vertices) * (vertices - firstMode);
    matrixCellsLeft = matrixCells;
    section = words -> words.forEach(this::takeMatrixCell);
  }

  private void takeMatrixCell(String word) {
    long cell = matrixCells - matrixCellsLeft--;
    if (matrixCellsLeft < 0 || vertices < 0 || Values.number(word).isEmpty()) {
      throw mistake(
          "the matrix must have " + matrixCells + " numbers, and nothing else; correct it");
    }
    if (Values.number(word).orElseThrow().signum() != 0) {
      Map<String, String> values = new HashMap<>();
      keep(GraphLoad.WEIGHT, word, values);
      int columns = vertices - firstMode;
      addEdge(
          (int) (cell / columns),
          firstMode + (int) (cell % columns),
          firstMode > 0 ? Direction.UNDIRECTED : Direction.DIRECTED,
          values);
    }
  }

  private void requireWholeMatrix() {
    if (matrixCellsLeft > 0) {
      throw mistake(
          "the matrix lacks "
              + Plural.of(matrixCellsLeft, "number")
              + "; if the file is cut off, get it again");
    }
  }

  private int vertex(List<String> words, int index) {
    String word = index < words.size() ? words.get(index) : "";
    long number = Values.count(word);
    if (number < 1 || number > vertices) {
      throw mistake(
          "expected a vertex from 1 to %s, but found %s; correct the line or *Vertices"
              .formatted(Math.max(0, vertices), BadInputException.quote(word)));
    }
    return (int) number - 1;
  }

  private BadInputException mistake(String problem) {
    return load.mistake(line, problem);
  }
}
