package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Builds a graph that keeps its rows, so that it can be filtered, searched in time order, and asked
 * for the rows of a route.
 *
 * <pre>{@code
 * Graph payments =
 *     EdgeTableBuilder.directed("payer", "payee", "amount")
 *         .row("ada", "bo", "1200")
 *         .row("bo", "cy", "15")
 *         .build();
 * Graph large = payments.where(Condition.parse("amount>=1000"));
 * }</pre>
 */
public final class EdgeTableBuilder {
  private final boolean isDirected;
  private final RowSchema schema;
  private final List<List<String>> rows = new ArrayList<>();
  private OptionalInt cost = OptionalInt.empty();

  private EdgeTableBuilder(boolean isDirected, List<String> columns) {
    if (columns.size() < 2 || Set.copyOf(columns).size() < columns.size()) {
      throw new IllegalArgumentException(
          "a table needs two ends, and a name of its own for each column");
    }
    this.isDirected = isDirected;
    this.schema =
        new RowSchema(
            columns.stream()
                .map(name -> new RowSchema.Header(name, /* isKept= */ true, Optional.empty()))
                .toList(),
            new RowSchema.End(0, ""),
            new RowSchema.End(1, ""),
            /* areCommasPoints= */ false,
            (_, row, problem) -> mistake(row, problem));
  }

  /** A table whose rows lead from the first of its columns to the second. */
  public static EdgeTableBuilder directed(String... columns) {
    return new EdgeTableBuilder(/* isDirected= */ true, List.of(columns));
  }

  /** A table whose rows join the first two of its columns both ways. */
  public static EdgeTableBuilder undirected(String... columns) {
    return new EdgeTableBuilder(/* isDirected= */ false, List.of(columns));
  }

  /** Takes each edge's cost from this column. */
  public EdgeTableBuilder cost(String column) {
    cost = OptionalInt.of(schema.indexOf(column));
    return this;
  }

  /**
   * Adds a row with a cell for each column. Spell numbers plainly, and dates and times as in ISO
   * 8601.
   */
  public EdgeTableBuilder row(String... cells) {
    if (cells.length != schema.columns().size()) {
      throw new IllegalArgumentException(
          "a row needs " + schema.columns().size() + " cells, not " + cells.length);
    }
    rows.add(List.of(cells));
    return this;
  }

  /**
   * The graph so far.
   *
   * @throws BadInputException with the number of a row, from 1, whose cost or names are unfit
   */
  public Graph build() {
    EdgeList edges =
        (cost.isPresent() ? EdgeList.named().withCosts() : EdgeList.named()).withRows();
    EdgeWriter writer = edges.writer();
    for (int row = 1; row <= rows.size(); row++) {
      try {
        write(rows.get(row - 1), row, writer);
      } catch (BadInputException wrong) {
        throw mistake(row, wrong.getMessage());
      }
    }
    writer.flush();
    return edges.buildTable(schema, isDirected, NeighborOrder.SORTED, Limits.NONE.threads());
  }

  private void write(List<String> cells, int number, EdgeWriter writer) {
    if (cost.isPresent()) {
      String text = cells.get(cost.getAsInt());
      writer.cost(
          Decimals.parse(text)
              .filter(_ -> !Decimals.isAmbiguous(text))
              .orElseThrow(() ->
                  new BadInputException(
                      "the cost " + BadInputException.quote(text) + " is not a plain number")));
    }
    for (int column = 0; column < cells.size(); column++) {
      byte[] bytes = cells.get(column).getBytes(UTF_8);
      writer.cell(column, bytes, 0, bytes.length);
    }
    writer.endRow(number, /* isTwoWay= */ false);
    writer.edge(writer.key(cells.get(0)), writer.key(cells.get(1)));
  }

  private static BadInputException mistake(long row, String problem) {
    return new BadInputException("row " + row + ": " + problem);
  }
}
