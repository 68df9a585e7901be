package dev.breadth.file.output;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A subgraph as the formats for graphs want it: vertices and edges, with attributes that each have
 * one type.
 */
record AttributedGraph(boolean isDirected, Items vertices, Items edges) {
  static final AttributedGraph EMPTY =
      new AttributedGraph(
          /* isDirected= */ true, new Items(List.of(), out -> {}), new Items(List.of(), out -> {}));

  /** Zeros or a plus sign in front make a code, and more digits would not fit. */
  private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,17}");

  private static final Pattern DECIMAL =
      Pattern.compile("-?(?:0|[1-9]\\d{0,14})(?:\\.\\d+(?:[eE][-+]?\\d\\d?)?|[eE][-+]\\d\\d?)?");

  /** GraphML and GEXF have the same words for these. */
  enum ValueType {
    LONG,
    DOUBLE,
    STRING;

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * @param cell its index in each row
   */
  record Attribute(String name, ValueType type, int cell) {}

  /**
   * The vertices or the edges. Each row begins with a name, or those of two ends. An empty cell is
   * no value.
   */
  record Items(List<Attribute> attributes, Consumer<CellWriter> rows) {
    /** The table has its attributes from the column {@code first} on. */
    static Items of(Finding.Table table, int first) {
      List<Column> columns = table.columns();
      boolean[] areWhole = new boolean[columns.size()];
      boolean[] areDecimal = new boolean[columns.size()];
      Arrays.fill(areWhole, true);
      Arrays.fill(areDecimal, true);
      Matcher whole = WHOLE.matcher("");
      Matcher decimal = DECIMAL.matcher("");
      new Items(List.of(), table.rows())
          .forEach(
              cells -> {
                for (int at = first; at < cells.size(); at++) {
                  String cell = cells.get(at);

                  areWhole[at] = areWhole[at] && (cell.isEmpty() || whole.reset(cell).matches());
                  areDecimal[at] =
                      areDecimal[at] && (cell.isEmpty() || decimal.reset(cell).matches());
                }
              });
      List<Attribute> attributes = new ArrayList<>();
      for (int at = first; at < columns.size(); at++) {
        boolean isCost = columns.get(at).type() == Column.Type.DECIMAL;
        attributes.add(
            new Attribute(
                columns.get(at).name(),
                areWhole[at] && !isCost
                    ? ValueType.LONG
                    : areDecimal[at] || isCost ? ValueType.DOUBLE : ValueType.STRING,
                at));
      }
      return new Items(attributes, table.rows());
    }

    void forEach(Consumer<List<String>> action) {
      List<String> cells = new ArrayList<>();
      rows.accept(
          new CellWriter() {
            @Override
            public CellWriter text(String text) {
              cells.add(text);
              return this;
            }

            @Override
            public void endRow() {
              action.accept(cells);
              cells.clear();
            }
          });
    }

    /** The attributes that an item has a value for. */
    List<Attribute> filledIn(List<String> cells) {
      List<Attribute> filled = new ArrayList<>(attributes.size());
      for (Attribute attribute : attributes) {
        if (attribute.cell() < cells.size() && !cells.get(attribute.cell()).isEmpty()) {
          filled.add(attribute);
        }
      }
      return filled;
    }
  }

  /** The depths of an edge's ends are left out, as its vertices have them. */
  static AttributedGraph of(Finding.Subgraph subgraph) {
    return new AttributedGraph(
        subgraph.isDirected(), Items.of(subgraph.vertices(), 1), Items.of(subgraph.edges(), 4));
  }

  String direction() {
    return isDirected ? "directed" : "undirected";
  }
}
