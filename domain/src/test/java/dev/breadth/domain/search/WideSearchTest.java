package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.WideRules;
import dev.breadth.domain.rules.WideState;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the search of wide states to the textbook's. */
final class WideSearchTest {
  /** A space whose states are spread over several words, so that no one word tells them apart. */
  private record Widened(Space space, int words) implements WideRules {
    private long[] widen(long state) {
      long[] wide = new long[words];
      for (int bit = 0; bit < Long.SIZE; bit++) {
        wide[bit % words] |= state & (1L << bit);
      }
      return wide;
    }

    private static long narrow(long[] wide) {
      return LongStream.of(wide).sum();
    }

    private List<WideState> widenAll(List<Long> states) {
      return states.stream().map(state -> WideState.of(widen(state))).toList();
    }

    @Override
    public List<WideState> starts() {
      return widenAll(space.starts);
    }

    /** It uses the array that it is given for each move, as it may. */
    @Override
    public void wideMoves(long[] from, Moves<long[]> moves) {
      space.packedMoves(
          narrow(from),
          (label, to) -> {
            System.arraycopy(widen(to), 0, from, 0, words);
            moves.add(label, from);
          });
    }

    @Override
    public boolean isWideGoal(long[] state) {
      return space.isPackedGoal(narrow(state));
    }

    @Override
    public Optional<List<WideState>> goals() {
      return space.goals().map(this::widenAll);
    }

    @Override
    public boolean isReversible() {
      return space.isReversible();
    }

    @Override
    public Optional<BiConsumer<long[], Consumer<long[]>>> reverseMoves() {
      return space
          .reverseMoves()
          .map(reverse ->
              (to, source) -> reverse.sources(narrow(to), from -> source.accept(widen(from))));
    }
  }

  private static void check(
      Random random, int size, int moves, int facts, int words, Limits limits) {
    Space space = new Space(size, Space.facts(facts));
    for (int move = 0; move < moves; move++) {
      space.connect(random.nextInt(size), random.nextInt(size));
    }
    random.ints(2, 0, size).forEach(vertex -> space.starts.add(space.state(vertex)));
    random.ints(2, 0, size).forEach(vertex -> space.goals.add(space.state(vertex)));
    WideRules rules = new Widened(space, words);
    new Textbook<>(rules, limits.maxDepth()).check(Search.of(rules), limits);
  }

  @Test
  void smallSpacesOfEveryWidth() {
    Random random = new Random(1);
    for (int round = 0; round < 320; round++) {
      int size = 1 + random.nextInt(80);
      check(
          random,
          size,
          2 * size,
          round % 8,
          1 + round % 5,
          round % 7 == 0 ? Limits.NONE.withMaxDepth(random.nextInt(4)) : Limits.NONE);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void layersThatThreadsShare(int facts) {
    check(new Random(2), 40_000, 320_000, facts, 3, Limits.NONE.withThreads(3));
  }

  @Test
  void aStateOfAnotherWidthIsAFault() {
    WideRules rules =
        new WideRules() {
          @Override
          public int words() {
            return 2;
          }

          @Override
          public List<WideState> starts() {
            return List.of(WideState.of(0, 0));
          }

          @Override
          public void wideMoves(long[] from, Moves<long[]> moves) {
            moves.add("grow", new long[3]);
          }

          @Override
          public boolean isWideGoal(long[] state) {
            return false;
          }
        };

    assertThatThrownBy(() -> Search.of(rules).steps(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessage("words() is 2, but a state has 3");
  }
}
