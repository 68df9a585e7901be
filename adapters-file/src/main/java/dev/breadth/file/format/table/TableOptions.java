package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options that say how a table is laid out. */
public final class TableOptions {
  public static final Option<Optional<List<String>>> COLUMNS =
      Option.single(
              "--columns",
              "A,B",
              "The two ends in a table or edge list: header names, or numbers from 1.",
              TableOptions::twoColumns)
          .optional();
  public static final Option<Optional<Boolean>> HEADER =
      yesOrNo("--header", "Whether the first row is a header.");
  public static final Option<Optional<Boolean>> QUOTES =
      yesOrNo("--quotes", "Whether double quotes enclose a cell. Default: yes.");

  public static final Option<Boolean> TWO_SIDED =
      Option.flag("--two-sided", "The two ends hold different things; name them COLUMN:value.");

  private enum Choice {
    YES,
    NO
  }

  private TableOptions() {}

  private static Option<Optional<Boolean>> yesOrNo(String name, String help) {
    return Option.single(
            name, "yes|no", help, Parsers.choice(Choice.class).andThen(Choice.YES::equals))
        .optional();
  }

  private static List<String> twoColumns(String word) {
    List<String> names = Stream.of(word.split(",", -1)).map(String::strip).toList();
    if (names.size() != 2 || names.contains("") || names.get(0).equals(names.get(1))) {
      throw new BadInputException(
          "expected two different columns, such as origin,destination or 1,2");
    }
    return names;
  }
}
