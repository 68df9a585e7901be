package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.domain.text.Plural;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where the rows of a table hold their cost: in a column, or under a key of the {@code {...}} that
 * NetworkX writes there.
 */
public record CostColumn(int column, Optional<String> key) {
  /** The place that {@code --cost} names; {@code headings} is empty if the table has none. */
  public static Optional<CostColumn> of(GraphLoad load, List<String> headings, Layout layout) {
    return load.cost().map(name -> find(load, name, headings, layout));
  }

  private static CostColumn find(
      GraphLoad load, String name, List<String> headings, Layout layout) {
    List<String> first = layout.data().isEmpty() ? headings : layout.data().first().cells();
    int attributes =
        IntStream.range(layout.ends().width(), first.size())
            .filter(at -> first.get(at).startsWith("{"))
            .findFirst()
            .orElse(-1);
    long number = Values.count(name);
    int column = Headings.indexOf(headings, name);
    if (column < 0 && number > 0 && number <= Math.max(first.size(), headings.size())) {
      column = (int) number - 1;
    }
    boolean isThird =
        load.isCost(GraphLoad.WEIGHT)
            && first.size() > 2
            && attributes != 2
            && layout.ends().width() == 2
            && (headings.isEmpty()
                || (!layout.data().isEmpty() && layout.data().first().isSpaced()));
    column = column < 0 && isThird ? 2 : column;
    if (column < 0 && attributes >= 0) {
      return new CostColumn(attributes, Optional.of(name));
    }
    if (column < 0 || column == layout.ends().from() || column == layout.ends().to()) {
      throw load.mistake(
          layout.data().isEmpty() ? 1 : layout.data().first().line(),
          "--cost %s names %s; it has %s"
              .formatted(
                  BadInputException.quote(name),
                  column < 0 ? "no column" : "an end of the edges",
                  headings.isEmpty()
                      ? Plural.of(first.size(), "column") + " and no header"
                      : "the columns "
                          + BadInputException.quote(String.join(",", headings))
                          + CloseMatches.hint(name, headings)));
    }
    return new CostColumn(column, Optional.empty());
  }

  /** Gives the row's cost to the writer. */
  void read(Row row, RowWriter writer) {
    if (key.isEmpty() || row.size() <= column) {
      writer.cost(row.bytes(), row.begin(column), row.end(column));
      return;
    }
    String attributes =
        new String(
            row.bytes(), row.begin(column), row.end(row.size() - 1) - row.begin(column), UTF_8);
    writer.cost(
        valueOf(key.get(), attributes)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "its attributes %s have no %s; add it, or give another --cost"
                            .formatted(
                                BadInputException.quote(attributes),
                                BadInputException.quote(key.get())))));
  }

  /**
   * The value under a key of the outermost dictionary. Text in quotes is passed over, since it may
   * hold anything.
   */
  private static Optional<String> valueOf(String key, String dictionary) {
    int depth = 0;
    for (int at = 0; at < dictionary.length(); at++) {
      char c = dictionary.charAt(at);
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (c == '\'' || c == '"') {
        int begin = at + 1;
        for (at = begin; at < dictionary.length() && dictionary.charAt(at) != c; at++) {
          at += dictionary.charAt(at) == '\\' ? 1 : 0;
        }
        if (depth == 1
            && at - begin == key.length()
            && dictionary.startsWith(key, begin)
            && dictionary.startsWith(":", at + 1)) {
          return Optional.of(valueAt(at + 2, dictionary));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * NumPy prints a number as {@code np.float64(1.5)}, and a number that was read from text is in
   * quotes.
   */
  private static String valueAt(int begin, String dictionary) {
    int end = begin;
    while (end < dictionary.length() && ",})".indexOf(dictionary.charAt(end)) < 0) {
      end++;
    }
    String value = dictionary.substring(begin, end).strip();
    boolean isQuoted =
        value.length() > 1
            && "'\"".indexOf(value.charAt(0)) >= 0
            && value.charAt(0) == value.charAt(value.length() - 1);
    return isQuoted
        ? value.substring(1, value.length() - 1)
        : value.substring(value.startsWith("np.") ? value.indexOf('(') + 1 : 0);
  }
}
