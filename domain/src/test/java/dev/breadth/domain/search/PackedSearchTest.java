package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import dev.breadth.domain.search.Space.Fact;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackedSearchTest {
  private static void check(PackedRules rules, Limits limits) {
    new Textbook<>(rules, limits.maxDepth()).check(Search.of(rules), limits);
  }

  @Test
  void agreesWithTheTextbookOnRandomSpaces() {
    for (int seed = 0; seed < 1200; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(random.nextInt(12) == 0 ? 1500 : 25);
      int reach = random.nextBoolean() ? size : 9;
      Space space = new Space(size, Space.facts(seed));
      for (int moves = random.nextInt(4 * size); moves > 0; moves--) {
        int from = random.nextInt(size);
        space.connect(from, (from + random.nextInt(reach)) % size);
      }
      random.ints(random.nextInt(4), 0, size).forEach(at -> space.starts.add(space.state(at)));
      random.ints(random.nextInt(4), 0, size).forEach(at -> space.goals.add(space.state(at)));
      check(space, random.nextInt(4) == 0 ? Limits.NONE.withMaxDepth(seed % 7) : Limits.NONE);
    }
  }

  /** Two bulges, wide enough for threads, with a thin neck between them and a thin tail. */
  @ParameterizedTest
  @ValueSource(ints = {0b0101, 0b0110, 0b1101, 0b1010})
  void agreesWithTheTextbookWhenLayersWidenAndNarrow(int facts) {
    int[] widths = {1, 200, 17_000, 17_000, 5_000, 30, 2, 1, 150, 17_000, 100, 1, 1};
    Space space = new Space(Arrays.stream(widths).sum(), Space.facts(facts));
    Random random = new Random(facts);
    int begin = 0;
    for (int depth = 1; depth < widths.length; depth++) {
      int end = begin + widths[depth - 1];
      for (int to = end; to < end + widths[depth]; to++) {
        space.connect(random.nextInt(begin, end), to);
        space.connect(to, random.nextInt(space.isReversible() ? begin : 0, end + widths[depth]));
      }
      begin = end;
    }
    space.starts.add(space.state(0));
    space.goals.add(space.state(begin));
    check(space, Limits.NONE.withThreads(3));
  }

  /** Flips one of {@code bits} bits, each by {@code copies} parallel moves. */
  private record Cube(int bits, int copies, OptionalLong stateBound) implements PackedRules {
    @Override
    public List<Long> starts() {
      return List.of(0L);
    }

    @Override
    public void packedMoves(long from, PackedMoves moves) {
      for (int move = 0; move < bits * copies; move++) {
        moves.add("flip", from ^ (1L << (move / copies)));
      }
    }

    @Override
    public boolean isPackedGoal(long state) {
      return state == (1L << bits) - 1;
    }

    @Override
    public Optional<List<Long>> goals() {
      return Optional.of(List.of((1L << bits) - 1));
    }

    @Override
    public boolean isReversible() {
      return true;
    }
  }

  private static BigInteger factorial(int n) {
    return n == 0 ? BigInteger.ONE : factorial(n - 1).multiply(BigInteger.valueOf(n));
  }

  /** The middle bound is earned only after the layers have grown wide. */
  @ParameterizedTest
  @CsvSource({
    "1, 262144",
    "4, 262144",
    "2, 40000000",
    "1, 9223372036854775807",
    "4, 9223372036854775807"
  })
  void knowsTheCubeWhoseStatesHaveManyMoves(int threads, long bound) {
    Search<Long> search = Search.of(new Cube(18, 2, OptionalLong.of(bound)));
    Limits limits = Limits.NONE.withThreads(threads);
    List<Long> binomials =
        Views.of(19, k -> factorial(18).divide(factorial(k)).divide(factorial(18 - k)).longValue());

    assertThat(search.layers(limits.start())).isEqualTo(binomials);
    assertThat(search.count(limits.start()).orElseThrow())
        .isEqualTo(new RouteCount(18, factorial(18).shiftLeft(18)));
  }

  @Test
  void listsManyRoutesThroughAWideCorridor() {
    Cube cube = new Cube(7, 1, OptionalLong.empty());

    assertThat(Search.of(cube).paths(6000, Budget.unlimited()).orElseThrow())
        .isEqualTo(new Routes<>(new Textbook<>(cube, 7).paths(6000), false));
  }

  /** Steps of two along all longs, except that nothing leads to 0. */
  private record Ray(long start, long goal) implements PackedRules {
    @Override
    public List<Long> starts() {
      return List.of(start);
    }

    @Override
    public void packedMoves(long from, PackedMoves moves) {
      if (from != -2) {
        moves.add("+2", from + 2);
      }
    }

    @Override
    public boolean isPackedGoal(long state) {
      return state == goal;
    }

    @Override
    public Optional<List<Long>> goals() {
      return Optional.of(List.of(goal));
    }

    @Override
    public Optional<ReverseMoves> reverseMoves() {
      return Optional.of((to, source) -> {
        if (to != 0) {
          source.accept(to - 2);
        }
      });
    }
  }

  @Test
  void followsManyThinLayers() {
    Search<Long> search = Search.of(new Ray(-199_999, 200_001));

    assertThat(search.path(Budget.unlimited()).orElseThrow().states())
        .isEqualTo(Views.of(200_001, step -> 2L * step - 199_999));
  }

  @Test
  void eitherSideRunningDryProvesThereIsNoRoute() {
    for (Ray ray : List.of(new Ray(1, 1000), new Ray(-1000, 1))) {
      assertThat(Search.of(ray).steps(Limits.NONE.withMaxStates(2000).start()))
          .isEqualTo(Outcome.none(NoRoute.UNREACHABLE));
    }
  }

  @Test
  void searchingFromBothEndsReachesFewStates() {
    Space tree = new Space(1 << 14, Set.of(Fact.REVERSIBLE, Fact.GOALS));
    IntStream.range(2, 1 << 14).forEach(child -> tree.connect(child / 2, child));
    tree.starts.add(tree.state(1));
    tree.goals.add(tree.state(10_000));

    assertThat(Search.of(tree).steps(Limits.NONE.withMaxStates(400).start()))
        .isEqualTo(Outcome.found(13L));
  }

  @Test
  void givesUpWhenTheBudgetRunsOut() {
    Search<Long> cube = Search.of(new Cube(40, 1, OptionalLong.empty()));
    Search<Long> ray = Search.of(new Ray(1, -1));
    AtomicInteger checks = new AtomicInteger();

    assertThatThrownBy(() -> cube.layers(Limits.NONE.withMaxStates(200_000).start()))
        .isInstanceOf(LimitException.class)
        .hasFieldOrPropertyWithValue("shortage", Optional.of(new Shortage.States()));
    assertThatThrownBy(() -> ray.steps(Limits.NONE.start(() -> checks.incrementAndGet() > 100)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("interrupted");
  }

  @Test
  void theStateLimitIsExact() {
    Search<Long> cube = Search.of(new Cube(5, 1, OptionalLong.empty()));

    assertThat(cube.layers(Limits.NONE.withMaxStates(32).start())).hasSize(6);
    assertThatThrownBy(() -> cube.layers(Limits.NONE.withMaxStates(31).start()))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void aFalseBoundIsAFault() {
    Search<Long> cube = Search.of(new Cube(12, 1, OptionalLong.of(1000)));

    assertThatThrownBy(() -> cube.layers(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("stateBound");
    assertThatThrownBy(() -> cube.order(Budget.unlimited())).isInstanceOf(FaultException.class);
  }

  @Test
  void aFalseClaimOfReversibleMovesIsAFault() {
    Space ring = new Space(1000, Set.of(Fact.REVERSIBLE));
    IntStream.range(0, 1000).forEach(at -> ring.addMove(at, (at + 1) % 1000));
    ring.starts.add(0L);
    ring.goals.add(5L);

    assertThatThrownBy(() -> Search.of(ring).layers(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("isReversible");
    assertThatThrownBy(() -> Search.of(ring).path(Budget.unlimited()))
        .isInstanceOf(FaultException.class);
  }
}
