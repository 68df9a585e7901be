package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.EdgeRows;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.table.Values;
import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the comments at the top of an edge list say, in the words of SNAP or KONECT. */
final class EdgeListHeader {
  private static final int LONGEST_COMMENT = 1000;

  private Direction direction = Direction.UNSAID;
  private boolean isBipartite;
  private boolean isUnweighted;
  private long konectLine = -1;
  private long countLine;
  private long statedEdges;

  static boolean isBanner(String firstLine) {
    EdgeListHeader header = new EdgeListHeader();
    header.take(new Line("", 1, firstLine));
    return header.direction != Direction.UNSAID;
  }

  /** Takes a blank line or a comment. */
  void take(Line line) {
    String text = line.text().strip().toLowerCase(Locale.ROOT);
    if (text.isEmpty() || text.length() > LONGEST_COMMENT) {
      return;
    }
    List<String> words = new Line(line.file(), line.number(), text.substring(1)).words();
    if (!words.isEmpty() && text.startsWith("%")) {
      takeKonect(line.number(), words);
    } else if (!words.isEmpty() && text.startsWith("#")) {
      takeSnap(line.number(), words);
    }
  }

  /** {@code % sym unweighted}, and under it {@code % EDGES LEFT RIGHT}. */
  private void takeKonect(long line, List<String> words) {
    String kind = words.getFirst();
    if (direction == Direction.UNSAID && List.of("sym", "asym", "bip").contains(kind)) {
      direction = kind.equals("asym") ? Direction.DIRECTED : Direction.UNDIRECTED;
      isBipartite = kind.equals("bip");
      isUnweighted = words.contains("unweighted");
      konectLine = line;
    } else if (line == konectLine + 1 && words.size() == 3) {
      state(line, kind);
    }
  }

  /** {@code # Directed graph ...} and {@code # Nodes: 7115 Edges: 103689}. */
  private void takeSnap(long line, List<String> words) {
    String first = words.get(0);
    boolean isAboutGraph =
        words.size() == 1 || words.get(1).startsWith("graph") || words.get(1).startsWith("network");
    if (direction == Direction.UNSAID && isAboutGraph && first.equals("directed")) {
      direction = Direction.DIRECTED;
    } else if (direction == Direction.UNSAID && isAboutGraph && first.equals("undirected")) {
      direction = Direction.UNDIRECTED;
    } else if (first.equals("nodes:") && words.size() == 4 && words.get(2).equals("edges:")) {
      state(line, words.get(3));
    }
  }

  private void state(long line, String edges) {
    countLine = line;
    statedEdges = Values.count(edges);
  }

  /**
   * Refuses a file with fewer edges than stated, unless the format was named. More are no sign of
   * damage: some of these files count an edge once and list it both ways.
   */
  void requireComplete(GraphLoad load, long edges) {
    if (edges >= statedEdges) {
      return;
    }
    String shortfall = "the header states " + statedEdges + " edges, but the file has " + edges;
    if (!load.isFormatGiven() && !load.options().has(GraphOptions.MISSING)) {
      throw load.mistake(
          countLine,
          shortfall
              + "; if it is cut off, get it again, or give --input-format edges to read it as it is");
    }
    load.source().note(shortfall);
  }

  Direction direction() {
    return direction;
  }

  /** KONECT numbers the two sides of a bipartite graph separately. */
  Optional<EdgeRows.Sides> sides() {
    return isBipartite ? Optional.of(new EdgeRows.Sides("L", "R")) : Optional.empty();
  }

  boolean isUnweighted() {
    return isUnweighted;
  }
}
