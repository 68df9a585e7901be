package dev.breadth.file.format.table;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Some rows from the top of a table, which show what its columns hold. */
public record RowSample(List<TextRow> rows) {
  /** How many rows a reader should look at. */
  public static final int ROWS = 100;

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  public TextRow first() {
    return rows.getFirst();
  }

  /** The rows below the one at {@code index}. */
  public RowSample below(int index) {
    return new RowSample(rows.subList(index + 1, rows.size()));
  }

  /** Whether a column has values, and all of them pass a test. Missing ones do not count. */
  public boolean holdsOnly(int column, Predicate<String> test) {
    boolean hasValue = false;
    for (TextRow row : rows) {
      String cell = row.cell(column);
      if (!Values.isMissing(cell)) {
        if (!test.test(cell)) {
          return false;
        }
        hasValue = true;
      }
    }
    return hasValue;
  }

  /** The values of a column. */
  public Set<String> column(int column) {
    Set<String> values = new HashSet<>();
    for (TextRow row : rows) {
      values.add(row.cell(column));
    }
    return values;
  }

  /**
   * The names at the ends of these rows, apart from the rows that only repeat those of {@code
   * header}.
   */
  private Set<String> namesApartFrom(List<String> header, EndColumns ends) {
    Set<String> names = new HashSet<>();
    for (TextRow row : rows) {
      if (!header.contains(row.cell(ends.from())) || !header.contains(row.cell(ends.to()))) {
        names.add(row.cell(ends.from()));
        names.add(row.cell(ends.to()));
      }
    }
    return names;
  }

  /** Whether a word that {@code top} has above one of the ends is also a name in these rows. */
  public boolean usesNameOf(List<String> top, EndColumns ends) {
    Set<String> names = namesApartFrom(top, ends);
    return top.size() >= ends.width()
        && (names.contains(top.get(ends.from())) || names.contains(top.get(ends.to())));
  }

  /** Whether {@code top}, which stands above these rows, may name their columns. */
  boolean mayBeHeadedBy(TextRow top, EndColumns ends) {
    List<String> cells = top.cells();
    if (cells.size() < ends.width() || isEmpty()) {
      return false;
    }
    if (countsFromZero(cells)) {
      return cells.size() > 2 || !holdsOnly(0, Values::isNumberOrTime);
    }
    if (usesNameOf(cells, ends)) {
      return false;
    }
    String from = top.cell(ends.from());
    String to = top.cell(ends.to());
    return ((Headings.arePair(from, to) || Headings.areKinds(from, to))
            && !numbersNamesLike(from, to, ends))
        || hasWordsAboveNumbers(cells)
        || differsInSpelling(from, to, ends);
  }

  /** pandas heads the columns of a table that has no names for them with 0, 1, 2. */
  public static boolean countsFromZero(List<String> cells) {
    int first = cells.getFirst().isEmpty() ? 1 : 0;
    for (int at = first; at < cells.size(); at++) {
      if (Values.count(cells.get(at)) != at - first) {
        return false;
      }
    }
    return true;
  }

  /**
   * Below {@code n1 n2}, a name such as {@code n3} or {@code m1} shows that the row is an edge, as
   * {@code x} does below {@code u v}.
   */
  private boolean numbersNamesLike(String from, String to, EndColumns ends) {
    if (!Headings.areNumbered(from, to) && from.length() > 1) {
      return false;
    }
    String stem = from.substring(0, from.length() - 1);
    boolean isNumbered = Values.hasDigit(from.substring(stem.length()));
    for (String name : namesApartFrom(List.of(from, to), ends)) {
      String ending =
          name.startsWith(stem) || (stem.length() == 1 && !name.isEmpty())
              ? name.substring(stem.length())
              : "";
      if (isNumbered
          ? Values.count(ending) >= 0
          : ending.length() == 1 && !Values.hasDigit(ending)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWordsAboveNumbers(List<String> top) {
    boolean hasSuchColumn = false;
    for (int column = 0; column < top.size(); column++) {
      if (!top.get(column).isEmpty() && Values.isNumberOrTime(top.get(column))) {
        return false;
      }
      hasSuchColumn |=
          !top.get(column).isEmpty()
              && holdsOnly(column, cell -> Values.isNumberOrTime(cell) && Values.hasDigit(cell));
    }
    return hasSuchColumn;
  }

  /**
   * Plain words stand out above codes such as {@code TP53}, {@code u17} or {@code JFK}, and above
   * proper names.
   */
  private boolean differsInSpelling(String from, String to, EndColumns ends) {
    Predicate<String> isCapitalized = name -> Character.isUpperCase(name.codePointAt(0));
    return rows.size() > 1
        && (setsApart(RowSample::isCode, from, to, ends)
            || setsApart(isCapitalized, from, to, ends));
  }

  private boolean setsApart(Predicate<String> test, String from, String to, EndColumns ends) {
    return !Values.isMissing(from)
        && !Values.isMissing(to)
        && !test.test(from)
        && !test.test(to)
        && holdsOnly(ends.from(), test)
        && holdsOnly(ends.to(), test);
  }

  private static boolean isCode(String name) {
    return Values.hasDigit(name)
        || (name.equals(name.toUpperCase(Locale.ROOT))
            && !name.equals(name.toLowerCase(Locale.ROOT)));
  }

  /**
   * Ranks ways to split a table: by how many rows have one width of two or more, and then by that
   * width.
   */
  public long evenness() {
    Map<Integer, Long> counts = new HashMap<>();
    long best = 0;
    for (TextRow row : rows) {
      int width = row.cells().size();
      best =
          Math.max(
              best, width > 1 ? counts.merge(width, 1L, Long::sum) << Integer.SIZE | width : 0);
    }
    return best;
  }
}
