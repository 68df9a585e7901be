package dev.breadth.spi;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Series;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a request asks for: one case, or a series whose results are numbered.
 *
 * @param isNumbered whether the input is of a kind that holds many cases, even if it has just one
 * @param columns those of the answers' tables; empty for the usual ones of the question
 * @param hasCosts whether the answers are about cheapest routes
 * @param rowColumns those of the rows that the answers give for their moves
 */
public record Cases(
    Series<Case> series,
    boolean isNumbered,
    List<Column> columns,
    boolean hasCosts,
    List<String> rowColumns) {
  public Cases(Series<Case> series, boolean isNumbered) {
    this(series, isNumbered, List.of(), /* hasCosts= */ false, List.of());
  }

  /**
   * Says whether the answers are about cheapest routes, so that the header of a table names their
   * cost.
   */
  public Cases withCosts(boolean areCheapest) {
    return new Cases(series, isNumbered, columns, areCheapest, rowColumns);
  }

  /** Says that the answers are {@link Finding.WithRows} with these columns. */
  public Cases withRows(List<String> stated) {
    return new Cases(series, isNumbered, columns, hasCosts, List.copyOf(stated));
  }

  /**
   * States the columns of each {@link Finding.Table} that these cases find. The header of a series
   * is written before any is known, and a case without a route finds none.
   */
  public Cases withColumns(List<Column> stated) {
    return new Cases(series, isNumbered, List.copyOf(stated), hasCosts, rowColumns);
  }

  public static Cases one(Case only) {
    return new Cases(Series.of(List.of(only)), /* isNumbered= */ false);
  }

  /** A case for each item. */
  public static <T> Cases each(Series<T> items, BiFunction<T, Budget, Answer> answer) {
    return new Cases(
        items.<Case>map(item -> budget -> answer.apply(item, budget)), /* isNumbered= */ true);
  }

  /** A case for each pair. Having none is bad input. */
  public static Cases eachPair(Series<Pair> pairs, BiFunction<Pair, Budget, Answer> answer) {
    return ofPairs(pairs, pair -> new PairCase(pair, answer));
  }

  /**
   * As {@link #eachPair}; {@code prepare} runs in the order of the pairs, and its bad input spoils
   * one case.
   */
  public static Cases eachPrepared(Series<Pair> pairs, Function<Pair, Case> prepare) {
    return ofPairs(pairs, pair -> new PairCase(pair, prepared(pair, prepare)));
  }

  private static Cases ofPairs(Series<Pair> pairs, Function<Pair, Case> caseOf) {
    boolean[] hasAny = {false};
    Supplier<Optional<Case>> next =
        () -> {
          Optional<Pair> pair = pairs.next();
          if (pair.isEmpty() && !hasAny[0]) {
            throw new BadInputException(
                "the input holds no pair; write a start and a target on each line, or give --from and --to");
          }
          hasAny[0] = true;
          return pair.map(caseOf);
        };
    return new Cases(pairs.derive(next), /* isNumbered= */ true);
  }

  private static BiFunction<Pair, Budget, Answer> prepared(
      Pair pair, Function<Pair, Case> prepare) {
    try {
      Case work = prepare.apply(pair);
      return (_, budget) -> work.answer(budget);
    } catch (BadInputException wrong) {
      return (_, _) -> {
        throw wrong;
      };
    }
  }

  private record PairCase(Pair ends, BiFunction<Pair, Budget, Answer> solver) implements Case {
    @Override
    public Answer answer(Budget budget) {
      return solver.apply(ends, budget);
    }

    @Override
    public Optional<Pair> pair() {
      return Optional.of(ends);
    }
  }
}
