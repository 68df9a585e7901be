package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Picks the ends of a table by its headings, and refuses where other columns could as well be
 * meant.
 */
final class EndGuess {
  private final List<String> headings;
  private final RowSample data;

  private EndGuess(List<String> headings, RowSample data) {
    this.headings = headings;
    this.data = data;
  }

  /** The ends under a header that has usual headings, such as origin/destination. */
  static EndColumns of(Source source, TextRow header, RowSample data, boolean takesColumns) {
    EndGuess guess = new EndGuess(header.cells(), data);
    List<EndColumns> usual = Headings.usual(header.cells());
    Optional<EndColumns> untimed =
        usual.stream()
            .filter(pair -> header.cells().size() == 2 || !guess.holdsTimes(pair))
            .findFirst();
    EndColumns ends = untimed.orElse(usual.getFirst());
    Optional<EndColumns> rival = guess.rival(ends);
    if (rival.isEmpty() && untimed.isPresent()) {
      return ends;
    }
    String usualOnes = ends.spelledBy(header.cells());
    String others = rival.map(pair -> pair.spelledBy(header.cells())).orElse("A,B");
    throw BadInputException.at(
        source.name(),
        header.line(),
        "the columns "
            + usualOnes
            + " may or may not be the ends; "
            + (takesColumns
                ? "give --columns "
                    + usualOnes
                    + " if they are, or else name others, as in --columns "
                    + others
                : "keep only the two columns that are"));
  }

  private boolean holdsTimes(EndColumns ends) {
    return data.holdsOnly(ends.from(), Values::isTime) && data.holdsOnly(ends.to(), Values::isTime);
  }

  /** Under from/to or start/end, numbers that never descend may be years or seconds. */
  private boolean mayHoldTimes(EndColumns ends) {
    return holdsTimes(ends)
        || (List.of("from", "start").contains(Headings.stem(headings.get(ends.from())))
            && data.rows().stream()
                .allMatch(row ->
                    Values.count(row.cell(ends.from())) >= 0
                        && (Values.isMissing(row.cell(ends.to()))
                            || Values.count(row.cell(ends.from()))
                                <= Values.count(row.cell(ends.to())))));
  }

  /**
   * Two other columns that could be the ends. They stand before the guess, or anywhere if that may
   * be a start and an end time. Against Source/Target their headings must make a pair; against a
   * weaker guess it is enough that they hold the same kind of value.
   */
  private Optional<EndColumns> rival(EndColumns ends) {
    if (headings.size() < 4) {
      return Optional.empty(); // This spares a Parquet file the decoding of a sample.
    }
    boolean isSure = Headings.sure(headings).equals(Optional.of(ends));
    boolean mayBeTimes = mayHoldTimes(ends);
    List<Integer> others =
        IntStream.range(0, headings.size())
            .filter(column -> mayHoldEnds(column, ends))
            .boxed()
            .toList();
    for (int at = 1; at < others.size(); at++) {
      EndColumns pair = new EndColumns(others.get(at - 1), others.get(at));
      String first = headings.get(pair.from());
      String second = headings.get(pair.to());
      boolean isBefore = (isSure ? pair.to() : pair.from()) < ends.leftmost();
      boolean areAlike =
          !Headings.headsAFact(first)
              && !Headings.headsAFact(second)
              && holdsNumbers(pair.from()) == holdsNumbers(pair.to());
      boolean isNamedSo =
          Headings.arePair(first, second)
              || (mayBeTimes && !isSure && Headings.areKinds(first, second));
      if (((isBefore || (mayBeTimes && !isSure)) && isNamedSo)
          || (pair.to() < ends.leftmost() && areAlike && (!isSure || mayBeTimes))
          || (mayBeTimes && !isSure && areAlike && shareValues(pair))) {
        return Optional.of(pair);
      }
    }
    return Optional.empty();
  }

  private boolean holdsNumbers(int column) {
    return data.holdsOnly(column, Values::isNumberOrTime);
  }

  private boolean shareValues(EndColumns pair) {
    return !holdsNumbers(pair.from())
        && !Collections.disjoint(data.column(pair.from()), data.column(pair.to()));
  }

  private boolean mayHoldEnds(int column, EndColumns ends) {
    String stem = Headings.stem(headings.get(column));
    return !stem.equals(Headings.stem(headings.get(ends.from())))
        && !stem.equals(Headings.stem(headings.get(ends.to())))
        && (!Headings.headsAFact(stem) || stem.equals("id"))
        && !data.holdsOnly(column, Values::isTime);
  }
}
