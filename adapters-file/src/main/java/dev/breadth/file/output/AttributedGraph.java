package dev.breadth.file.output;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A subgraph as the formats for graphs want it: vertices and edges, with attributes that each have
 * one type.
 */
record AttributedGraph(boolean isDirected, Items vertices, Items edges) {
  private static final Items NONE = new Items(List.of(), _ -> {});
  static final AttributedGraph EMPTY = new AttributedGraph(/* isDirected= */ true, NONE, NONE);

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
   * @param id that index as text
   */
  record Attribute(String name, ValueType type, int cell, String id) {
    /** An empty cell is no value. */
    boolean isIn(String[] cells) {
      return !cells[cell].isEmpty();
    }
  }

  /** The vertices or the edges. Each row begins with a name, or those of two ends. */
  record Items(List<Attribute> attributes, Consumer<Consumer<String[]>> rows) {
    /** The table begins with so many names, and has its attributes from column {@code first} on. */
    static Items of(Finding.Table table, int names, int first) {
      List<Column> columns = table.columns();
      List<TypeEvidence> types = Stream.generate(TypeEvidence::new).limit(columns.size()).toList();
      scan(
          table,
          at -> at >= first,
          cells -> {
            for (int at = first; at < cells.length; at++) {
              types.get(at).add(cells[at]);
            }
          });
      List<Attribute> attributes = new ArrayList<>();
      for (int at = first; at < columns.size(); at++) {
        Column column = columns.get(at);
        ValueType type =
            column.type() == Column.Type.DECIMAL ? ValueType.DOUBLE : types.get(at).type();
        attributes.add(new Attribute(column.name(), type, at, Integer.toString(at)));
      }
      return new Items(attributes, action -> scan(table, at -> at < names || at >= first, action));
    }

    /** Each row replaces the one before in the array. */
    void forEach(Consumer<String[]> action) {
      rows.accept(action);
    }

    private static void scan(Finding.Table table, IntPredicate isRead, Consumer<String[]> action) {
      String[] cells = new String[table.columns().size()];
      CellWriter out =
          new CellWriter() {
            private int size;

            @Override
            public boolean reads(int column) {
              return isRead.test(column);
            }

            @Override
            public CellWriter text(String text) {
              cells[size++] = text;
              return this;
            }

            @Override
            public void endRow() {
              Arrays.fill(cells, size, cells.length, "");
              size = 0;
              action.accept(cells);
            }
          };
      table.rows().accept(out);
    }
  }

  /** The narrowest type that holds all cells of a column so far. */
  private static final class TypeEvidence {
    private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d\\d?");

    /** With neither a point nor this sign, as in 12e4, a cell may well be a code. */
    private static final Pattern SIGNED_EXPONENT = Pattern.compile("[eE][-+]\\d\\d?");

    private boolean areWhole = true;
    private boolean areDecimal = true;

    /** Zeros or a plus sign in front make a code, and more digits would not fit the type. */
    void add(String cell) {
      if (cell.isEmpty() || !(areWhole || areDecimal)) {
        return;
      }
      int begin = cell.charAt(0) == '-' ? 1 : 0;
      int point = endOfDigits(cell, begin);
      int end = cell.startsWith(".", point) ? endOfDigits(cell, point + 1) : point;
      int digits = point - begin;
      boolean isNumber =
          (digits == 1 || (digits > 1 && cell.charAt(begin) != '0')) && end != point + 1;
      areWhole &= isNumber && digits <= 18 && point == cell.length() && !cell.equals("-0");
      areDecimal &=
          isNumber
              && digits <= 15
              && (end == cell.length()
                  || (end > point ? EXPONENT : SIGNED_EXPONENT)
                      .matcher(cell.substring(end))
                      .matches());
    }

    private static int endOfDigits(String cell, int begin) {
      int at = begin;
      while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
        at++;
      }
      return at;
    }

    ValueType type() {
      return areWhole ? ValueType.LONG : areDecimal ? ValueType.DOUBLE : ValueType.STRING;
    }
  }

  /** The depths of an edge's ends are left out, as its vertices have them. */
  static AttributedGraph of(Finding.Subgraph subgraph) {
    return new AttributedGraph(
        subgraph.isDirected(),
        Items.of(subgraph.vertices(), 1, 1),
        Items.of(subgraph.edges(), 2, 4));
  }

  String direction() {
    return isDirected ? "directed" : "undirected";
  }
}
