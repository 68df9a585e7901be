package dev.breadth.domain.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.kernel.text.Quantity;
import java.util.List;
import java.util.Optional;

/**
 * The columns of a table of edges.
 *
 * @param columns all that the table has, whether or not their cells are kept
 * @param areCommasPoints whether a comma in a number is a decimal point for certain
 */
public record RowSchema(
    List<Header> columns, End from, End to, boolean areCommasPoints, Locator locator) {
  /** Stands for every column, among the names of those to keep. */
  public static final String ALL = "*";

  /**
   * A column.
   *
   * @param name its number from 1, if the table has no header
   * @param lackedBy a file of the table that does not have it
   */
  public record Header(String name, boolean isKept, Optional<String> lackedBy) {}

  /** The column of an end, and what a vertex's name has before the text of its cell. */
  public record End(int column, String prefix) {}

  /** Finds a row in the input. */
  @FunctionalInterface
  public interface Locator {
    /** A mistake in the row that a writer was given at this position and line. */
    BadInputException mistake(long position, int line, String problem);
  }

  /**
   * Whether a user may mean this column by a name: its heading in any case, its number from 1, or
   * {@code weight} for the third where there is no header.
   */
  public static boolean isNamed(String heading, int index, String name) {
    return heading.equalsIgnoreCase(name)
        || name.equals(Integer.toString(index + 1))
        || (heading.equals("3") && name.equalsIgnoreCase("weight"));
  }

  public List<String> names() {
    return Views.map(columns, Header::name);
  }

  /**
   * The index of a column.
   *
   * @throws BadInputException if the table, or one of its files, has no such column
   */
  public int indexOf(String name) {
    int index = names().indexOf(name);
    for (int at = 0; index < 0 && at < columns.size(); at++) {
      index = isNamed(columns.get(at).name(), at, name) ? at : -1;
    }
    if (index < 0) {
      throw new BadInputException(
          "there is no column "
              + BadInputException.quote(name)
              + "; the columns are "
              + String.join(", ", Views.map(names(), BadInputException::quote))
              + CloseMatches.hint(name, names()));
    }
    if (columns.get(index).lackedBy().isPresent()) {
      throw new BadInputException(
          columns.get(index).lackedBy().get()
              + " lacks the column "
              + BadInputException.quote(name)
              + ", which other files of the table have; add it, or leave that file out");
    }
    return index;
  }

  int indexOfKept(String name) {
    int index = indexOf(name);
    if (!columns.get(index).isKept()) {
      throw new BadInputException(
          "the column " + BadInputException.quote(name) + " was not kept when the table was read");
    }
    return index;
  }

  Quantity.Kind numbers() {
    return areCommasPoints ? Quantity.Kind.NUMBER_WITH_COMMA : Quantity.Kind.NUMBER;
  }
}
