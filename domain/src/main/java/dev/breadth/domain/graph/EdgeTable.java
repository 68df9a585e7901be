package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.parallel.Team;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The rows that a graph was made from, with their other columns. Unlike the graph's edges, rows may
 * repeat and may be self-loops. It is immutable.
 *
 * <p>Rows are numbered from 0 in the order of the input, and keep their numbers under a {@linkplain
 * Graph#where filter}.
 */
public final class EdgeTable {
  private final Rows rows;

  /** What the filters say of each row; empty if there are none. */
  private final byte[] verdicts;

  private volatile boolean areCostsChecked;

  EdgeTable(Rows rows) {
    this(rows, new byte[0]);
  }

  private EdgeTable(Rows rows, byte[] verdicts) {
    this.rows = rows;
    this.verdicts = verdicts;
  }

  /** Takes the rows that lead from one vertex to another. */
  @FunctionalInterface
  public interface ArcVisitor {
    void visit(int from, int to, int row);
  }

  public RowSchema schema() {
    return rows.schema();
  }

  /** The number of rows, before any filter. */
  public int size() {
    return rows.ends().size();
  }

  /** Whether a row passes the filters. */
  public boolean has(int row) {
    return verdicts.length == 0 || verdicts[row] == CellTest.HOLDS;
  }

  /** The vertex in a row's first end. */
  public int from(int row) {
    return rows.ends().from(row);
  }

  public int to(int row) {
    return rows.ends().to(row);
  }

  /**
   * The cost of each row; empty if the graph has none. A row whose cost could not be read has 0
   * here. Unless a filter leaves it out, any search is refused with its line.
   */
  public Optional<ArcCosts> costs() {
    return rows.costs();
  }

  /** A cell, by the index of its column in the schema. It is empty if the column was not kept. */
  public String text(int row, int column) {
    return rows.text(row, column);
  }

  /** The ends and the kept cells of a row, by their headings. */
  public Map<String, String> row(int row) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (int column = 0; column < schema().columns().size(); column++) {
      if (schema().columns().get(column).isKept()
          || column == schema().from().column()
          || column == schema().to().column()) {
        cells.put(schema().names().get(column), text(row, column));
      }
    }
    return cells;
  }

  /** Refuses the first row that passes the filters and lacks a cost. */
  void requireCosts() {
    if (!areCostsChecked) {
      rows.requireCosts(this::has);
      areCostsChecked = true;
    }
  }

  /** Gives each row that passes the filters in each direction that it leads, in order. */
  public void forEachArc(ArcVisitor visitor) {
    requireCosts();
    PassingRows passing = new PassingRows();
    for (int chunk = 0; chunk < rows.ends().chunkCount(); chunk++) {
      for (int at = 0, count = passing.read(chunk); at < count; at++) {
        int row = passing.numbers[at];
        visitor.visit(passing.from[at], passing.to[at], row);
        if (!rows.isDirected() || rows.isTwoWay(row)) {
          visitor.visit(passing.to[at], passing.from[at], row);
        }
      }
    }
  }

  /**
   * A number from 0 for each row that passes the filters. The numbers are in the order of a column,
   * which holds either numbers or ISO dates and times.
   *
   * @throws BadInputException with the line of a cell that is neither
   */
  public int[] ranks(String column) {
    return new ColumnRanks(rows, this::has, schema().indexOfKept(column)).find();
  }

  EdgeTable where(List<Condition> conditions) {
    int[] columns =
        conditions.stream()
            .mapToInt(condition -> schema().indexOfKept(condition.column()))
            .toArray();
    Memory.reserve(size(), "the rows of the table");
    byte[] found = verdicts.length == 0 ? new byte[size()] : verdicts.clone();
    AtomicInteger firstMisfit = new AtomicInteger(Integer.MAX_VALUE);
    rows.forEachPage(
        () ->
            Views.map(conditions, condition -> new CellTest(condition, schema().numbers()))
                .toArray(new CellTest[0]),
        (tests, page, first) -> {
          for (int at = 0; at < columns.length; at++) {
            tests[at].test(page.column(columns[at]), page.size(), found, first);
          }
          for (int row = first; row < first + page.size(); row++) {
            if (found[row] == CellTest.CANNOT_BE_COMPARED) {
              firstMisfit.accumulateAndGet(row, Math::min);
            }
          }
        });
    for (int at = 0, row = firstMisfit.get(); row < size(); at++) {
      CellTest test = new CellTest(conditions.get(at), schema().numbers());
      if (rows.verdict(test, row, columns[at]) == CellTest.CANNOT_BE_COMPARED) {
        throw rows.misfit(row, columns[at], test.noun());
      }
    }
    return new EdgeTable(rows, found);
  }

  /**
   * Whether a row leads only from its first end. Its graph may be undirected even so, if each edge
   * is listed both ways.
   */
  public boolean isDirected() {
    return rows.isDirected();
  }

  /** The graph of the rows that pass the filters, on all vertices. */
  Graph buildGraph() {
    EdgeList edges = EdgeList.on(rows.names(), costs().isPresent());
    int chunks = rows.ends().chunkCount();
    int parts = Math.min(chunks, 4 * rows.threads());
    Team.forEach(
        rows.threads(),
        parts,
        (_, part) -> {
          EdgeWriter writer = edges.writer();
          PassingRows passing = new PassingRows();
          writer.moveTo(part);
          for (long chunk = (long) chunks * part / parts;
              chunk < chunks * (part + 1L) / parts;
              chunk++) {
            writeEdges(passing, passing.read((int) chunk), writer);
          }
          writer.flush();
        });
    return edges.build(rows.isDirected(), rows.order(), rows.threads());
  }

  private void writeEdges(PassingRows passing, int count, EdgeWriter writer) {
    ArcCosts costs = costs().orElse(null);
    for (int at = 0; at < count; at++) {
      if (costs != null) {
        writer.cost(costs.units().get(passing.numbers[at]), costs.unit().decimals());
      }
      if (rows.isTwoWay(passing.numbers[at])) {
        writer.twoWayEdge(passing.from[at], passing.to[at]);
      } else {
        writer.edge(passing.from[at], passing.to[at]);
      }
    }
  }

  /** The rows of one chunk that pass the filters. */
  private final class PassingRows {
    int[] numbers = {};
    int[] from = {};
    int[] to = {};

    /** Gives their number. It has no branch on each, since half of those would be mispredicted. */
    int read(int chunk) {
      int first = rows.ends().firstRow(chunk);
      int size = rows.ends().firstRow(chunk + 1) - first;
      if (numbers.length < size) {
        numbers = new int[2 * size];
        from = new int[2 * size];
        to = new int[2 * size];
      }
      rows.ends().copy(chunk, from, to, 0);
      int count = 0;
      for (int at = 0; at < size; at++) {
        numbers[count] = first + at;
        from[count] = from[at];
        to[count] = to[at];
        count += verdicts.length == 0 ? 1 : CellTest.oneIfHolds(verdicts[first + at]);
      }
      return count;
    }
  }
}
