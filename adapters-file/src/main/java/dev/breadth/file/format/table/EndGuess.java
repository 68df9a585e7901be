package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks the ends of a table by its headings, and refuses where other columns could as well be
 * meant.
 */
final class EndGuess {
  private EndGuess() {}

  /** The ends under a header that has usual headings, such as origin/destination. */
  static EndColumns of(Source source, TextRow header, RowSample data) {
    List<String> headings = header.cells();
    List<EndColumns> usual = Headings.usual(headings);
    Optional<EndColumns> untimed =
        usual.stream().filter(pair -> headings.size() == 2 || !holdsTimes(data, pair)).findFirst();
    EndColumns ends = untimed.orElse(usual.get(0));
    Optional<EndColumns> rival = rival(headings, ends, data);
    if (rival.isPresent() || untimed.isEmpty()) {
      throw BadInputException.at(
          source.name(),
          header.line(),
          "the columns %s may not be the ends of the edges; name the two that are, as in --columns %s"
              .formatted(
                  ends.spelledBy(headings),
                  rival
                      .orElse(ends.leftmost() > 1 ? EndColumns.FIRST_TWO : ends)
                      .spelledBy(headings)));
    }
    return ends;
  }

  private static boolean holdsTimes(RowSample data, EndColumns ends) {
    return data.holdsOnly(ends.from(), Values::isTime) && data.holdsOnly(ends.to(), Values::isTime);
  }

  /**
   * Two other columns that could be the ends. Any two columns of names that stand first are rivals
   * of a weak guess. Against Source/Target, or further to the right, their headings must also make
   * a pair.
   */
  private static Optional<EndColumns> rival(
      List<String> headings, EndColumns ends, RowSample data) {
    boolean isSure = Headings.sure(headings).equals(Optional.of(ends));
    boolean mayBeTimes = Headings.stem(headings.get(ends.from())).equals("start");
    List<Integer> others = new ArrayList<>();
    for (int column = 0; column < (mayBeTimes ? headings.size() : ends.leftmost()); column++) {
      if (mayHoldEnds(headings, column, ends, data)) {
        others.add(column);
      }
    }
    for (int at = 1; at < others.size(); at++) {
      EndColumns pair = new EndColumns(others.get(at - 1), others.get(at));
      if (Headings.arePair(headings.get(pair.from()), headings.get(pair.to()))) {
        return Optional.of(pair);
      }
    }
    return !isSure && others.size() > 1 && others.get(1) < ends.leftmost()
        ? Optional.of(new EndColumns(others.get(0), others.get(1)))
        : Optional.empty();
  }

  private static boolean mayHoldEnds(
      List<String> headings, int column, EndColumns ends, RowSample data) {
    String stem = Headings.stem(headings.get(column));
    return !stem.equals(Headings.stem(headings.get(ends.from())))
        && !stem.equals(Headings.stem(headings.get(ends.to())))
        && !Headings.headsAFact(stem)
        && !data.holdsOnly(column, Values::isTime);
  }
}
