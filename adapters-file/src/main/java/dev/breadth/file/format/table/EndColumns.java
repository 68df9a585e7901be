package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;
import java.util.Optional;

/** The two columns of a table that hold the ends of an edge or a route, from 0. */
public record EndColumns(int from, int to) {
  public static final EndColumns FIRST_TWO = new EndColumns(0, 1);

  /** The columns with these headings. */
  public static Optional<EndColumns> named(List<String> header, String from, String to) {
    int first = Headings.indexOf(header, from);
    int second = Headings.indexOf(header, to);
    return first < 0 || second < 0 || first == second
        ? Optional.empty()
        : Optional.of(new EndColumns(first, second));
  }

  /** The fewest cells that a row must have. */
  public int width() {
    return Math.max(from, to) + 1;
  }

  int leftmost() {
    return Math.min(from, to);
  }

  /** The value of {@code --columns} that picks these columns of a header. */
  String spelledBy(List<String> header) {
    return BadInputException.quote(header.get(from) + "," + header.get(to));
  }
}
