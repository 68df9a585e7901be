package dev.breadth.file.format.pairs;

import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Pair;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;

/** Finds the two ends on lines as people type them, after a header if there is one. */
final class PairLines {
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', ' ');

  private boolean isFirst = true;
  private boolean isSwapped;
  private List<Character> separators = SEPARATORS;

  /** The next pair; empty at the end. */
  Optional<Pair> next(Lines lines) {
    long skipped = 0;
    for (Optional<Line> line = lines.next(); line.isPresent(); line = lines.next()) {
      Optional<Pair> pair = parse(line.get());
      if (pair.isPresent()) {
        return pair;
      }
      skipped += line.get().text().length() + 1;
      if (skipped > Lines.LONGEST_LINE) {
        throw FileErrors.reading(
            line.get().file(), TextBytes.endless("nothing but comments and blank lines"));
      }
    }
    return Optional.empty();
  }

  /** Empty for a blank line, a comment or the header. */
  private Optional<Pair> parse(Line line) {
    List<String> words = line.words();
    if (words.isEmpty() || words.getFirst().equals("#")) {
      return Optional.empty();
    }
    boolean mayBeHeader = isFirst;
    isFirst = false;
    List<String> ends = ends(line, words);
    if (mayBeHeader && ends.size() == 2 && takeHeader(line, ends)) {
      return Optional.empty();
    }
    boolean swaps = isSwapped && ends.size() == 2;
    return Optional.of(
        new Pair(line.file(), line.number(), swaps ? List.of(ends.get(1), ends.get(0)) : ends));
  }

  private boolean takeHeader(Line line, List<String> ends) {
    Optional<EndColumns> header = Headings.sure(ends);
    if (header.isPresent()) {
      isSwapped = header.get().from() == 1;
      separators = SEPARATORS.stream().filter(c -> split(line, c).size() == 2).limit(1).toList();
    }
    return header.isPresent();
  }

  private List<String> ends(Line line, List<String> words) {
    if (separators.contains(' ') && arePlain(words)) {
      return words;
    }
    Optional<List<String>> cells = CellPair.parse(line.text());
    if (cells.isPresent()) {
      return cells.get();
    }
    for (char separator : separators) {
      List<String> fields = split(line, separator);
      if (fields.size() == 2) {
        return fields;
      }
    }
    return words;
  }

  /** Two words that are no part of a row of CSV, or of cells in brackets. */
  private static boolean arePlain(List<String> words) {
    if (words.size() != 2) {
      return false;
    }
    String from = words.get(0);
    return "\"([".indexOf(from.charAt(0)) < 0
        && ",;".indexOf(from.charAt(from.length() - 1)) < 0
        && "\",;".indexOf(words.get(1).charAt(0)) < 0;
  }

  private static List<String> split(Line line, char separator) {
    if (line.text().indexOf(separator) < 0) {
      return List.of();
    }
    return CsvRows.of(line.file(), new StringReader(line.text()), separator)
        .next()
        .map(row -> row.cells().stream().filter(cell -> !cell.isEmpty()).toList())
        .orElse(List.of());
  }
}
