package dev.breadth.line;

import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.search.Search;
import java.math.BigDecimal;
import java.util.List;

/**
 * The numbers from {@code min} to {@code max}, and the moves among them in the order that breaks
 * ties.
 *
 * <pre>{@code
 * NumberLine.DEFAULT.search(5, 17).steps(Budget.unlimited())   // 4
 * }</pre>
 */
public final class NumberLine {
  static final Move DOUBLE = Move.multiply(2);
  private static final List<Move> STEP_OR_DOUBLE = List.of(Move.add(-1), Move.add(1), DOUBLE);

  /** The moves -1, +1 and *2, from 0 to 10^18. */
  public static final NumberLine DEFAULT =
      new NumberLine(STEP_OR_DOUBLE, 0, 1_000_000_000_000_000_000L);

  private final List<Move> moves;
  private final long min;
  private final long max;
  private final boolean hasCosts;
  private final boolean isStepOrDouble;

  private NumberLine(List<Move> moves, long min, long max) {
    if (min > max) {
      throw new BadInputException("--min " + min + " lies above --max " + max);
    }
    this.moves = List.copyOf(moves);
    this.min = min;
    this.max = max;
    boolean isAnyCosted = false;
    for (Move move : moves) {
      isAnyCosted |= move.cost().isPresent();
    }
    this.hasCosts = isAnyCosted;
    boolean hasAll = !hasCosts && moves.size() == STEP_OR_DOUBLE.size();
    for (Move move : STEP_OR_DOUBLE) {
      hasAll &= move.isAmong(moves);
    }
    this.isStepOrDouble = hasAll;
  }

  public NumberLine withMoves(List<Move> newMoves) {
    return new NumberLine(newMoves, min, max);
  }

  /** The line from {@code newMin} to {@code newMax}, both included. */
  public NumberLine within(long newMin, long newMax) {
    return new NumberLine(moves, newMin, newMax);
  }

  public Search<Long> search(long from, long to) {
    return search(List.of(from), List.of(to));
  }

  /**
   * The search by moves, for a line whose moves state no cost.
   *
   * @throws BadInputException if a number lies off the line
   */
  public Search<Long> search(List<Long> starts, List<Long> targets) {
    LineRules rules = new LineRules(this, starts, targets);
    return isStepOrDouble ? new ArithmeticSearch(rules) : new RangeSearch(rules);
  }

  public CostSearch<Long> cheapest(long from, long to) {
    return cheapest(List.of(from), List.of(to));
  }

  /**
   * The search by the moves' {@linkplain Move#costing costs}.
   *
   * @throws BadInputException if a number lies off the line
   */
  public CostSearch<Long> cheapest(List<Long> starts, List<Long> targets) {
    NumberLine costed =
        hasCosts
            ? this
            : withMoves(moves.stream().map(move -> move.costing(BigDecimal.ONE)).toList());
    return new RangeCostSearch(new LineRules(costed, starts, targets));
  }

  /**
   * The search in which the moves in {@code free} cost nothing, and the others, which state no
   * cost, 1.
   */
  public CheapestSearch cheapest(List<Move> free, List<Long> starts, List<Long> targets) {
    requireMoves(free);
    if (hasCosts) {
      throw new IllegalStateException("these moves have costs; give the free ones the cost 0");
    }
    boolean isDoublingFree = !free.isEmpty() && free.stream().allMatch(DOUBLE::actsLike);
    return isStepOrDouble && isDoublingFree
        ? new FreeDoubling(new LineRules(this, starts, targets))
        : new FreeMoves(withFree(free).cheapest(starts, targets));
  }

  /** The same line, on which these moves cost 0. */
  NumberLine withFree(List<Move> free) {
    return free.isEmpty()
        ? this
        : withMoves(
            moves.stream()
                .map(move -> move.isAmong(free) ? move.costing(BigDecimal.ZERO) : move)
                .toList());
  }

  boolean hasCosts() {
    return hasCosts;
  }

  void requireMoves(List<Move> some) {
    for (Move move : some) {
      if (move.cost().isPresent()) {
        throw new BadInputException(
            "--free " + move + " costs nothing, so it takes no cost after a colon");
      }
      if (!move.isAmong(moves)) {
        throw new BadInputException(
            "--free " + move + " is none of the moves " + moves + "; add it to --moves");
      }
    }
  }

  List<Move> moves() {
    return moves;
  }

  long min() {
    return min;
  }

  long max() {
    return max;
  }

  boolean contains(long position) {
    return position >= min && position <= max;
  }

  /** Whether a move applies here and stays on the line. */
  boolean allows(Move move, long from) {
    return move.appliesTo(from) && contains(move.apply(from));
  }

  /** Whether it has fewer than so many positions. */
  boolean isShorterThan(long positions) {
    return Long.compareUnsigned(max - min, positions - 1) < 0;
  }
}
