package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.input.Pair;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An answer, with the number of its case and what else outputs show beside it.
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
  /** The only result of a command. */
  public static Result of(Answer answer, List<Field> stats) {
    return new Result(OptionalLong.empty(), Optional.empty(), answer, stats, List.of());
  }

  /** The result of a request that failed as a whole. */
  public static Result of(BreadthException failure) {
    return of(Remedies.addedTo(Answer.failure(failure)), List.of());
  }

  /** The finding in the one form that outputs know. */
  public Finding.Table table() {
    return Tables.of(answer);
  }

  /** Why there is no answer, if the case has failed. */
  public Optional<String> failure() {
    return answer.finding() instanceof Finding.Failure failure
        ? Optional.of(failure.message())
        : Optional.empty();
  }

  /** Writes all of it as named values, for JSON and its kin. */
  public void writeFields(FieldWriter out) {
    if (number.isPresent()) {
      out.name("case").whole(number.getAsLong());
    }
    if (pair.isPresent()) {
      out.name("from").text(pair.get().from()).name("to").text(pair.get().to());
    }
    out.name("status").text(answer.status().label());
    table().fields().accept(out);
    out.fields(answer.details());
    // A jar's solver that has a field of this name keeps it.
    if (!notes.isEmpty()
        && answer.details().stream().noneMatch(field -> field.name().equals("notes"))) {
      out.name("notes").texts(notes);
    }
    if (!stats.isEmpty()) {
      out.name("stats").group(() -> out.fields(stats));
    }
  }

  public Result with(Answer other) {
    return new Result(number, pair, other, stats, notes);
  }

  public Result withNotes(List<String> others) {
    return new Result(number, pair, answer, stats, others);
  }
}
