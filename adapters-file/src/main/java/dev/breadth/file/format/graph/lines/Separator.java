package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.table.TableOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What stands between the cells of a line. */
public enum Separator {
  TAB('\t'),
  SEMICOLON(';'),
  COMMA(','),
  BAR('|'),
  /** Any run of spaces and tabs. */
  BLANK(' '),
  /** Each single space, so that a cell may be empty. It is never assumed. */
  SPACE(' ');

  public static final List<Separator> USUAL = List.of(TAB, SEMICOLON, COMMA, BAR, BLANK);

  public static final Option<Optional<Separator>> OPTION =
      Option.single(
              "--separator",
              "blank|space|tab|comma|semicolon|bar",
              "What stands between the names on a line, where the file does not show it.",
              Separator::parse)
          .optional();

  public final char character;

  Separator(char character) {
    this.character = character;
  }

  private static Separator parse(String word) {
    return of(word).orElseGet(() -> Parsers.choice(Separator.class).apply(word));
  }

  static Optional<Separator> of(String text) {
    return Stream.of(values())
        .filter(separator -> text.equals(String.valueOf(separator.character)))
        .findFirst();
  }

  /** The words that ask for this separator. */
  String option() {
    return OPTION.name() + " " + name().toLowerCase(Locale.ROOT);
  }

  Cells cells(Options options, Comments comments) {
    Optional<Boolean> quotes = options.get(TableOptions.QUOTES);
    return this == BLANK
        ? new BlankCells(quotes.orElse(true), comments.isMark('#'))
        : new CsvCells(character, quotes);
  }
}
