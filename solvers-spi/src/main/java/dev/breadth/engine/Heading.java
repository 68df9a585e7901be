package dev.breadth.engine;

import dev.breadth.domain.answer.Column;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import java.util.List;

/**
 * What an output may know before the first result. It follows from the request alone.
 *
 * @param isNumbered whether the results are a series
 * @param columns those of every result's table
 * @param stateColumns the columns that the name of a state is split into
 * @param ends what to show for a case that came from no pair
 */
public record Heading(
    Question question,
    boolean isNumbered,
    List<Column> columns,
    List<String> stateColumns,
    Solver.Ends ends) {
  /** For a command that has one result, and asks no solver a question. */
  public static Heading ofFacts() {
    return new Heading(
        new Question("", "", false),
        false,
        Tables.FACTS,
        List.of("state"),
        new Solver.Ends("", ""));
  }

  /** Whether each row of a table begins by saying which case it belongs to. */
  public boolean hasCaseColumns() {
    return isNumbered || isOneNumberEach() || question.equals(Question.COUNT);
  }

  /** Whether text has just one line for each case, so that scripts can read it. */
  public boolean isOneLineEach() {
    return isOneNumberEach() || question.equals(Question.ORDER);
  }

  /** Whether that line is a number, which is -1 if there is no route. */
  public boolean isOneNumberEach() {
    return question.equals(Question.STEPS);
  }
}
