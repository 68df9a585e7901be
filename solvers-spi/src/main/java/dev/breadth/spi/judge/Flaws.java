package dev.breadth.spi.judge;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Describes how a program's output differs from the answer. It compares words, so spacing never
 * matters.
 */
public final class Flaws {
  private Flaws() {}

  /** The first place where the words differ. */
  public static Optional<String> firstDifference(List<String> expected, List<String> actual) {
    for (int at = 0; at < expected.size(); at++) {
      String wanted = BadInputException.quote(expected.get(at));
      if (at == actual.size()) {
        return Optional.of(
            at == 0
                ? "it printed nothing"
                : "the output ends before word " + (at + 1) + ", which should be " + wanted);
      }
      if (!actual.get(at).equals(expected.get(at))) {
        String place = expected.size() == 1 ? "it printed " : "word " + (at + 1) + " is ";
        return Optional.of(place + BadInputException.quote(actual.get(at)) + ", not " + wanted);
      }
    }
    return actual.size() == expected.size()
        ? Optional.empty()
        : Optional.of(
            "it printed "
                + BadInputException.quote(actual.get(expected.size()))
                + " after the answer");
  }

  /**
   * Checks an output that is a length and then the numbered states of any shortest route.
   *
   * @param illegality the first bad step of a route, as {@link RouteCheck} gives it
   */
  public static Optional<String> ofNumberedRoute(
      List<String> expected,
      List<String> actual,
      Function<List<Integer>, Optional<String>> illegality) {
    if (expected.size() < 2 || actual.size() < 2) {
      return firstDifference(expected, actual);
    }
    List<Integer> states = new ArrayList<>();
    for (String word : actual.subList(1, actual.size())) {
      OptionalInt state = Tokens.parse(word);
      if (state.isEmpty()) {
        return Optional.of(
            "the route holds " + BadInputException.quote(word) + ", which is not a number");
      }
      states.add(state.getAsInt());
    }
    return ofRoute(illegality.apply(states), states.size() - 1, expected.size() - 2)
        .or(() -> ofStatedLength(expected.getFirst(), actual.getFirst()));
  }

  /** The flaw of a route of {@code moves} moves: its first bad step, or else its length. */
  public static Optional<String> ofRoute(Optional<String> illegality, int moves, int fewest) {
    if (illegality.isPresent()) {
      return Optional.of("the route is illegal: " + illegality.get());
    }
    return moves == fewest
        ? Optional.empty()
        : Optional.of(
            "the route is legal, but takes "
                + Plural.of(moves, "move")
                + " where the shortest takes "
                + fewest);
  }

  /** The flaw of the length that is printed before a right route. */
  public static Optional<String> ofStatedLength(String expected, String actual) {
    return expected.equals(actual)
        ? Optional.empty()
        : Optional.of(
            "the route is right, but its length is given as "
                + BadInputException.quote(actual)
                + ", not "
                + expected);
  }
}
