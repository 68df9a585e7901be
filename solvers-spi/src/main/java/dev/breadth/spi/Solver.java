package dev.breadth.spi;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;

/**
 * Turns a request into cases. It is a service: list it in {@code
 * META-INF/services/dev.breadth.spi.Solver}. Most solvers implement the simpler {@link
 * RulesSolver}.
 *
 * <p>One instance serves all requests, from many threads. All solvers are made at start-up, so keep
 * the class light.
 */
public interface Solver {
  /** The word after {@code breadth}. */
  String id();

  /** One line for help. */
  String summary();

  /**
   * Reads the request's input, and says what there is to answer.
   *
   * @throws BadInputException if the request as a whole is wrong
   */
  Cases cases(Request request);

  /** Whole command lines for help. */
  default List<String> examples() {
    return List.of();
  }

  /** The options beyond those that all solvers have. */
  default List<Option<?>> options() {
    return List.of();
  }

  /** The questions that it answers; the first is the default. */
  default List<Question> questions() {
    return Question.COMMON;
  }

  /** The models that FILE may hold; none if it takes no file. It gets their formats' options. */
  default List<Class<?>> reads() {
    return List.of();
  }

  /** The CSV columns of a state. If there are several, a state's name is split at its commas. */
  default List<String> stateColumns(Options options) {
    return List.of("state");
  }

  /**
   * A start and a target, as the user typed them.
   *
   * @param from empty unless there is exactly one; {@code to} likewise
   */
  record Ends(String from, String to) {}

  /**
   * What the CSV columns {@code from} and {@code to} show for a case that came from no pair. By
   * default, these are the values of the options of the same names.
   */
  default Ends endsOf(Options options) {
    List<String> from = options.wordsOf("--from");
    List<String> to = options.wordsOf("--to");
    return new Ends(from.size() == 1 ? from.getFirst() : "", to.size() == 1 ? to.getFirst() : "");
  }

  /** The limits of each case, given the user's. This is the place for a default timeout. */
  default Limits limits(Limits asked) {
    return asked;
  }

  /** Whether it takes several files, which are then read as one table of edges. */
  default boolean readsSeveralFiles() {
    return false;
  }
}
