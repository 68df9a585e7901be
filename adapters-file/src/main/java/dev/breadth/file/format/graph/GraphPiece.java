package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.input.Portion;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.Map;

/**
 * Reads some {@linkplain Portion portions} of a table that is too large for one machine, as a graph
 * of their own. It leaves to the caller what only all pieces together can show.
 */
public final class GraphPiece {
  private final GraphDraft draft;

  /**
   * {@code name} is that of the table, and {@code beginsTable} whether this piece has its first
   * rows as its own.
   */
  public GraphPiece(String name, Options options, boolean beginsTable) {
    this.draft = new GraphDraft(name, options);
    draft.beginsTable = beginsTable;
  }

  /** {@code constants} are the columns that the file's folders stand for. */
  public void add(TableFormat format, Portion portion, Map<String, String> constants)
      throws IOException {
    draft.add(format, portion, constants);
  }

  /** The edges so far, repeats included. */
  public long edges() {
    return draft.edges().size();
  }

  /** What the user, or else these rows, say. */
  public Direction direction() {
    return draft.direction();
  }

  /** Whether a name such as {@code 2.0} might have another spelling in another piece. */
  public boolean hasSpelledNumbers() {
    return draft.nameRules.hasSpelledNumbers();
  }

  /**
   * Unless it is the whole table, the graph may be empty, and is directed if its direction is
   * unsaid.
   */
  public Graph build(boolean isWholeTable) {
    return isWholeTable ? draft.finish() : draft.buildPiece();
  }

  /**
   * For a piece that holds just the top of a file: checks what that states against the edges of the
   * whole file.
   */
  public void requireEdgeCount(long edges) {
    draft.countChecks.forEach(check -> check.accept(edges));
    draft.buildPiece();
  }

  public static BadInputException noVertex(String table) {
    return new BadInputException(
        table + ": there is no vertex in it; check that it is the right file");
  }

  public static BadInputException noDirection(String table) {
    return new BadInputException(
        table
            + ": it does not say whether its edges have a direction, and not all are there both ways; give --directed or --undirected");
  }

  /**
   * Whether so few of the vertices lie on an edge that touches no other that such a first row is
   * suspect.
   */
  public static boolean areLoneEdgesRare(long onLoneEdges, long vertices) {
    return onLoneEdges <= 2 + vertices / 20;
  }
}
