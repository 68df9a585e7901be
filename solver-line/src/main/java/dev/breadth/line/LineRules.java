package dev.breadth.line;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The state space of one question. A state is a position. */
final class LineRules implements PackedRules {
  private final NumberLine line;
  private final List<Long> starts;
  private final List<Long> targets;
  private final long[] sortedTargets;

  LineRules(NumberLine line, List<Long> starts, List<Long> targets) {
    this.line = line;
    this.starts = distinctOnLine(starts);
    this.targets = distinctOnLine(targets);
    this.sortedTargets = new long[this.targets.size()];
    for (int index = 0; index < sortedTargets.length; index++) {
      sortedTargets[index] = this.targets.get(index);
    }
    Arrays.sort(sortedTargets);
  }

  private List<Long> distinctOnLine(List<Long> positions) {
    for (long position : positions) {
      if (!line.contains(position)) {
        throw new BadInputException(
            position
                + " lies outside the line, which runs from "
                + line.min()
                + " to "
                + line.max()
                + "; widen it with "
                + (position < line.min() ? "--min" : "--max"));
      }
    }
    return List.copyOf(positions.size() == 1 ? positions : new LinkedHashSet<>(positions));
  }

  NumberLine line() {
    return line;
  }

  List<Long> targets() {
    return targets;
  }

  @Override
  public List<Long> starts() {
    return starts;
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    List<Move> all = line.moves();
    for (int index = 0; index < all.size(); index++) {
      Move move = all.get(index);
      if (line.allows(move, from)) {
        move.offer(from, moves);
      }
    }
  }

  @Override
  public Optional<CostUnit> costUnit() {
    return line.hasCosts() ? Optional.of(CostUnit.WHOLE) : Optional.empty();
  }

  /** Without costs, arithmetic or the search from both ends is quicker. */
  @Override
  public Optional<ToDoubleFunction<Long>> estimate() {
    return line.hasCosts() ? DoublingEstimate.of(line.moves(), targets) : Optional.empty();
  }

  /**
   * The same question on as little of the line as it needs: where no move goes down, no route
   * passes the ends.
   */
  LineRules upToEnds() {
    if (line.min() < 0 || !line.moves().stream().allMatch(Move::neverLowers)) {
      return this;
    }
    long highest = Stream.concat(starts.stream(), targets.stream()).reduce(line.min(), Math::max);
    return new LineRules(line.within(line.min(), highest), starts, targets);
  }

  @Override
  public boolean isPackedGoal(long state) {
    return Arrays.binarySearch(sortedTargets, state) >= 0;
  }

  @Override
  public Optional<List<Long>> goals() {
    return Optional.of(targets);
  }

  @Override
  public Optional<ReverseMoves> reverseMoves() {
    return line.moves().stream().allMatch(Move::hasOneSourceAtMost)
        ? Optional.of(this::sources)
        : Optional.empty();
  }

  private void sources(long to, LongConsumer source) {
    List<Move> all = line.moves();
    for (int index = 0; index < all.size(); index++) {
      Move move = all.get(index);
      long from = move.likelySource(to);
      if (line.contains(from) && move.appliesTo(from) && move.apply(from) == to) {
        source.accept(from);
      }
    }
  }

  @Override
  public OptionalLong stateBound() {
    return line.min() >= 0 && line.max() < Long.MAX_VALUE
        ? OptionalLong.of(line.max() + 1)
        : OptionalLong.empty();
  }
}
