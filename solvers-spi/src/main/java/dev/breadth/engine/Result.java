package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.input.Pair;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An answer with its place in the run.
 *
 * @param number from 1, if the cases are numbered
 * @param pair the well-formed pair that asked for it
 * @param stats empty unless they were asked for
 * @param notes remarks about the inputs
 */
public record Result(
    OptionalLong number,
    Optional<Pair> pair,
    Answer answer,
    List<Field> stats,
    List<String> notes) {
  /** A result with no notes. */
  public Result(OptionalLong number, Optional<Pair> pair, Answer answer, List<Field> stats) {
    this(number, pair, answer, stats, List.of());
  }

  /** The result of a request that failed as a whole. */
  public static Result of(BreadthException failure) {
    return new Result(
        OptionalLong.empty(),
        Optional.empty(),
        Remedies.addedTo(Answer.failure(failure)),
        List.of());
  }

  public Result with(Answer other) {
    return new Result(number, pair, other, stats, notes);
  }

  public Result withNotes(List<String> others) {
    return new Result(number, pair, answer, stats, others);
  }
}
