package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import dev.breadth.domain.rules.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A space with listed moves, some of which state a cost, and its answers by relaxing every move
 * until nothing changes. Costs are held in tenths.
 */
public final class CostedSpace implements PackedRules {
  private static final long NONE = Long.MAX_VALUE / 4;
  private static final int UNSTATED = -1;

  private record Arc(int to, int stated) {
    long tenths() {
      return stated == UNSTATED ? 10 : stated;
    }
  }

  private final List<List<Arc>> arcs = new ArrayList<>();
  private final List<Long> starts;
  private final List<Long> goals;
  private final boolean isReversible;
  private Optional<ToDoubleFunction<Long>> estimate = Optional.empty();

  /** So many moves in a hundred state a cost. */
  public CostedSpace(Random random, int size, int costedPercent, boolean isReversible) {
    this.isReversible = isReversible;
    IntSupplier cost =
        () ->
            random.nextInt(100) < costedPercent
                ? new int[] {0, 1, 2, 3, 10, 20}[random.nextInt(6)]
                : UNSTATED;
    IntStream.range(0, size).forEach(_ -> arcs.add(new ArrayList<>()));
    for (int left = random.nextInt(size, (isReversible ? 2 : 3) * size); left > 0; left--) {
      int from = random.nextInt(size);
      int to = random.nextInt(size);
      arcs.get(from).add(new Arc(to, cost.getAsInt()));
      if (isReversible) {
        arcs.get(to).add(new Arc(from, cost.getAsInt()));
      }
    }
    this.starts = random.longs(1 + random.nextInt(2), 0, size).boxed().toList();
    this.goals = random.longs(1 + random.nextInt(2), 0, size).boxed().toList();
  }

  /**
   * Gives each state a random share of what is left, so the estimate may fall by more than a move
   * costs.
   */
  public CostedSpace withEstimate(Random random) {
    double[] estimates =
        LongStream.of(tenthsLeft())
            .mapToDouble(left ->
                left == NONE
                    ? (random.nextBoolean() ? Double.POSITIVE_INFINITY : 3)
                    : left / 10.0 * Math.min(1, 1.5 * random.nextDouble()))
            .toArray();
    estimate = Optional.of(state -> estimates[state.intValue()]);
    return this;
  }

  private long[] tenthsLeft() {
    long[] left = new long[arcs.size()];
    Arrays.setAll(left, state -> isPackedGoal(state) ? 0 : NONE);
    for (boolean hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (int from = 0; from < left.length; from++) {
        for (Arc arc : arcs.get(from)) {
          hasChanged |= arc.tenths() + left[arc.to()] < left[from];
          left[from] = Math.min(left[from], arc.tenths() + left[arc.to()]);
        }
      }
    }
    return left;
  }

  public Optional<BigDecimal> leastCost() {
    long[] left = tenthsLeft();
    return starts.stream()
        .map(start -> left[start.intValue()])
        .min(Long::compare)
        .filter(tenths -> tenths != NONE)
        .map(tenths -> BigDecimal.valueOf(tenths, 1));
  }

  /**
   * The textbook search of the moves that bring a goal nearer by all that they cost. There must be
   * a route.
   */
  Textbook<Long> cheapestRoutes() {
    long[] left = tenthsLeft();
    long least = leastCost().orElseThrow().unscaledValue().longValue();
    return new Textbook<>(
        new Rules<>() {
          @Override
          public List<Long> starts() {
            return starts.stream().filter(start -> left[start.intValue()] == least).toList();
          }

          @Override
          public void moves(Long from, Moves<Long> moves) {
            List<Arc> listed = arcs.get(from.intValue());
            for (int at = 0; at < listed.size(); at++) {
              if (listed.get(at).tenths() + left[listed.get(at).to()] == left[from.intValue()]) {
                moves.add("m" + at, (long) listed.get(at).to());
              }
            }
          }

          @Override
          public boolean isGoal(Long state) {
            return goals.contains(state);
          }
        },
        Limits.UNLIMITED);
  }

  /** The same space, with its states as objects. */
  public Rules<Long> asObjects() {
    return new Rules<>() {
      @Override
      public List<Long> starts() {
        return starts;
      }

      @Override
      public void moves(Long from, Moves<Long> moves) {
        CostedSpace.this.moves(from, moves);
      }

      @Override
      public boolean isGoal(Long state) {
        return goals.contains(state);
      }

      @Override
      public Optional<ToDoubleFunction<Long>> estimate() {
        return estimate;
      }
    };
  }

  @Override
  public List<Long> starts() {
    return starts;
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    List<Arc> listed = arcs.get((int) from);
    for (int at = 0; at < listed.size(); at++) {
      Arc arc = listed.get(at);
      if (arc.stated() == UNSTATED) {
        moves.add("m" + at, arc.to());
      } else if (arc.stated() % 10 == 0) {
        moves.add("m" + at, arc.to(), arc.stated() / 10);
      } else {
        moves.add("m" + at, arc.to(), arc.stated() / 10.0);
      }
    }
  }

  @Override
  public boolean isPackedGoal(long state) {
    return goals.contains(state);
  }

  @Override
  public Optional<List<Long>> goals() {
    return Optional.of(goals);
  }

  @Override
  public boolean isReversible() {
    return isReversible;
  }

  @Override
  public Optional<ReverseMoves> reverseMoves() {
    return Optional.of((to, source) ->
        IntStream.range(0, arcs.size())
            .filter(from -> arcs.get(from).stream().anyMatch(arc -> arc.to() == to))
            .forEach(source::accept));
  }

  @Override
  public Optional<ToDoubleFunction<Long>> estimate() {
    return estimate;
  }

  /** Holds the questions about a goal to the answers of this class. */
  public void check(CostSearch<Long> search, Limits limits) {
    Optional<BigDecimal> least = leastCost();
    if (least.isEmpty()) {
      assertThat(search.path(limits.start())).isEqualTo(Outcome.none(NoRoute.UNREACHABLE));
      return;
    }
    Textbook<Long> textbook = cheapestRoutes();
    assertThat(search.cost(limits.withMaxCost(least.get()).start()).orElseThrow())
        .isEqualByComparingTo(least.get());
    assertThat(search.count(limits.start()).orElseThrow().value().count())
        .isEqualTo(textbook.count());
    assertThat(search.paths(5, limits.start()).orElseThrow().value().routes())
        .isEqualTo(textbook.paths(5));
    if (least.get().signum() > 0) {
      assertThat(
              search.cost(limits.withMaxCost(least.get().subtract(new BigDecimal("0.05"))).start()))
          .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_COST));
    }
  }
}
