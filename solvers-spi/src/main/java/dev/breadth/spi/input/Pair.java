package dev.breadth.spi.input;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;
import java.util.Optional;

/**
 * One line of a file of {@code FROM TO} pairs. A malformed line spoils only its own case.
 *
 * @param map the size of the map that the line was made for. If it states one, both ends are {@code
 *     ROW,COLUMN}, whatever {@code --coords} says
 */
public record Pair(String file, long line, List<String> fields, Optional<MapSize> map) {
  /** The rows and columns of a map. */
  public record MapSize(long rows, long columns) {}

  /** A pair whose ends are spelled as on the command line. */
  public Pair(String file, long line, List<String> fields) {
    this(file, line, fields, Optional.empty());
  }

  /** The start; throws {@link BadInputException} unless the line has just two fields. */
  public String from() {
    return field(0);
  }

  /** The target; throws {@link BadInputException} unless the line has just two fields. */
  public String to() {
    return field(1);
  }

  public boolean isWellFormed() {
    return fields.size() == 2;
  }

  private String field(int index) {
    if (!isWellFormed()) {
      throw new BadInputException(
          "expected a start and a target, but found "
              + BadInputException.quote(String.join(" ", fields)));
    }
    return fields.get(index);
  }
}
