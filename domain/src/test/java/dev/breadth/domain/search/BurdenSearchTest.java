package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.general.DominanceTable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/**
 * Holds the search of rules with a burden and an estimate to the textbook's, which visits every
 * burden.
 */
final class BurdenSearchTest {
  private static final int SHIFT = 6;
  private static final int PLACES = 1 << SHIFT;

  /**
   * Each move is a step of at most 3 along a line. It adds to the load, or else doubles it, and has
   * its own limit on the load.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Loaded(List<Long> starts, int goal, int most, int[][][] arcs)
      implements PackedRules {
    static Loaded random(Random random) {
      int most = random.nextInt(5, 30);
      int[][][] arcs = new int[PLACES][5][];
      for (int from = 0; from < PLACES; from++) {
        for (int arc = 0; arc < arcs[from].length; arc++) {
          int to = Math.max(0, Math.min(PLACES - 1, from + random.nextInt(-3, 4)));
          arcs[from][arc] =
              new int[] {
                to,
                random.nextInt(9) == 0 ? 2 : 1,
                random.nextInt(4) / 2 * random.nextInt(4),
                random.nextInt(4) == 0 ? random.nextInt(most) : most
              };
        }
      }
      return new Loaded(
          random.longs(2, 0, 3 * PLACES).boxed().toList(), random.nextInt(PLACES), most, arcs);
    }

    @Override
    public void packedMoves(long from, PackedMoves moves) {
      int[][] listed = arcs[(int) from % PLACES];
      for (int arc = 0; arc < listed.length; arc++) {
        long load = (from >>> SHIFT) * listed[arc][1] + listed[arc][2];
        if (load <= listed[arc][3]) {
          moves.add("m" + arc, (load << SHIFT) | listed[arc][0]);
        }
      }
    }

    @Override
    public boolean isPackedGoal(long state) {
      return state % PLACES == goal;
    }

    @Override
    public OptionalInt burdenShift() {
      return OptionalInt.of(SHIFT);
    }

    @Override
    public OptionalLong stateBound() {
      return OptionalLong.of((most + 1L) << SHIFT);
    }

    @Override
    public Optional<ToDoubleFunction<Long>> estimate() {
      return Optional.of(state -> Math.ceil(Math.abs(state.intValue() % PLACES - goal) / 3.0));
    }
  }

  @Test
  void aBurdenPastTheLimitIsNamed() {
    Loaded rules =
        new Loaded(List.of(1L << 31 << SHIFT), 1, Integer.MAX_VALUE, new int[PLACES][0][]);
    assertThatThrownBy(
            () -> new DominanceTable(rules, /* keepsTieOrder= */ true).add(1L << 31 << SHIFT))
        .hasMessageContaining("below 2^31");
  }

  @Test
  void givesTheAnswersAndTiesOfTheTextbook() {
    Random random = new Random(1);
    for (int round = 0; round < 600; round++) {
      Loaded rules = Loaded.random(random);
      Limits limits = round % 4 == 0 ? Limits.NONE.withMaxDepth(random.nextInt(12)) : Limits.NONE;
      new Textbook<>(rules, limits.maxDepth()).check(Search.of(rules), limits);
    }
  }
}
