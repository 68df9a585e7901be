package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

final class DistanceTableTest {
  @Test
  void holdsTheDepthsOfTheTextbook() {
    Random random = new Random(1);
    for (int facts = 0; facts < 16; facts++) {
      Space space = new Space(900, Space.facts(facts));
      space.starts.add(space.state(0));
      for (int vertex = 0; vertex < 800; vertex++) { // Deeper than a byte holds.
        space.connect(vertex, vertex + 1);
        space.connect(vertex, vertex + random.nextInt(3));
      }
      Textbook<Long> textbook = new Textbook<>(space, Limits.UNLIMITED);
      DistanceTable table = DistanceTable.fromStarts(space, Limits.NONE.withMaxDepth(3).start());

      for (int vertex = 0; vertex < 900; vertex++) {
        long state = space.state(vertex);
        assertThat(table.distanceOf(state))
            .isEqualTo(
                textbook.visits.containsKey(state)
                    ? textbook.depth(state)
                    : Double.POSITIVE_INFINITY);
      }
    }
  }

  @Test
  void aKeyHasTheLeastDistanceOfItsStates() {
    Space space = new Space(64, Space.facts(0));
    space.starts.add(0b00_00L);
    space.addMove(0b00_00, 0b01_00);
    space.addMove(0b01_00, 0b10_01);
    space.addMove(0b10_01, 0b00_01);
    DistanceTable table = DistanceTable.fromStarts(space, 2, Budget.unlimited());

    assertThat(LongStream.range(0, 3).mapToDouble(table::distanceOf))
        .containsExactly(0.0, 2.0, Double.POSITIVE_INFINITY);
  }

  @Test
  void holdsCostsThatComeLate() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      CostedSpace space = new CostedSpace(random, 40, 15, round % 2 == 0);
      DistanceTable table = DistanceTable.fromStarts(space, Budget.unlimited());

      assertThat(space.goals().orElseThrow().stream().mapToDouble(table::distanceOf).min())
          .hasValue(
              space.leastCost().map(BigDecimal::doubleValue).orElse(Double.POSITIVE_INFINITY));
    }
  }
}
