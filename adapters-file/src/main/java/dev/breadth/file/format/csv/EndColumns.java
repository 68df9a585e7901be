package dev.breadth.file.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The two columns of a table that hold the ends of an edge or a route, from 0. */
public record EndColumns(int from, int to) {
  /** The likeliest first. No data row is taken to hold one of the first two. */
  private static final List<List<String>> HEADINGS =
      List.of(
          List.of("source", "target"),
          List.of("from", "to"),
          List.of("source", "destination"),
          List.of("origin", "destination"),
          List.of("src", "dst"),
          List.of("src", "dest"),
          List.of("start", "end"),
          List.of("start", "target"),
          List.of("start", "goal"),
          List.of("node1", "node2"),
          List.of("id1", "id2"));

  private static final int SURE_HEADINGS = 2;

  /** The columns, if these cells are a header such as Source/Target or from/to. */
  static Optional<EndColumns> usual(List<String> cells) {
    return find(cells, HEADINGS);
  }

  /** The columns, if these cells are a header that cannot be mistaken for data. */
  public static Optional<EndColumns> sure(List<String> cells) {
    return find(cells, HEADINGS.subList(0, SURE_HEADINGS));
  }

  /** The columns with these headings; case counts only where it tells two apart. */
  public static Optional<EndColumns> named(List<String> cells, String from, String to) {
    return of(indexOf(cells, from), indexOf(cells, to));
  }

  /** The column with this heading, or -1. */
  public static int indexOf(List<String> cells, String heading) {
    int index = cells.indexOf(heading);
    for (int at = 0; index < 0 && at < cells.size(); at++) {
      index = cells.get(at).equalsIgnoreCase(heading) ? at : -1;
    }
    return index;
  }

  /** The fewest cells that a row must have. */
  public int width() {
    return Math.max(from, to) + 1;
  }

  private static Optional<EndColumns> of(int from, int to) {
    return from < 0 || to < 0 || from == to
        ? Optional.empty()
        : Optional.of(new EndColumns(from, to));
  }

  private static Optional<EndColumns> find(List<String> cells, List<List<String>> headings) {
    List<String> stems = new ArrayList<>();
    for (String cell : cells) {
      stems.add(stem(cell));
    }
    for (List<String> pair : headings) {
      Optional<EndColumns> columns =
          named(cells, pair.get(0), pair.get(1)).or(() -> named(stems, pair.get(0), pair.get(1)));
      if (columns.isPresent()) {
        return columns;
      }
    }
    return Optional.empty();
  }

  /** {@code # FromNodeId} and {@code from_id} both become {@code from}. */
  private static String stem(String cell) {
    StringBuilder stem = new StringBuilder();
    for (int at = 0; at < cell.length(); at++) {
      char c = Character.toLowerCase(cell.charAt(at));
      if (Character.isLetterOrDigit(c)) {
        stem.append(c);
      }
    }
    for (String ending : List.of("id", "node")) {
      int begin = stem.length() - ending.length();
      if (begin > 0 && stem.lastIndexOf(ending) == begin) {
        stem.setLength(begin);
      }
    }
    return stem.toString();
  }
}
