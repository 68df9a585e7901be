package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Rules that change a state in place are a fault, and never "no route". */
final class ChangedStatesTest {
  @SuppressWarnings("ArrayRecordComponent") // The mistake under test.
  private record Tiles(int[] cells, int gap) {}

  private static final class Counter {
    int value;
  }

  private static <S> void assertCaught(S start, BiConsumer<S, Moves<S>> movesFrom) {
    Rules<S> rules = Rules.of(start, movesFrom, _ -> false);
    for (ThrowingCallable question :
        List.<ThrowingCallable>of(
            () -> Search.of(rules).steps(Budget.unlimited()),
            () -> Search.cheapest(rules).cost(Budget.unlimited()))) {
      assertThatThrownBy(question)
          .isInstanceOf(FaultException.class)
          .hasMessageContaining("in place");
    }
  }

  @Test
  void aListOrABuilder() {
    assertCaught(
        new ArrayList<Integer>(),
        (list, moves) -> {
          list.add(1);
          moves.add("", list);
          list.removeFirst();
        });
    assertCaught(
        new StringBuilder(),
        (text, moves) -> {
          moves.add("", text.append('a'));
          text.setLength(0);
        });
  }

  @Test
  void oneMoveAmongManySoundOnes() {
    for (int last : new int[] {3, 5, 21, 3001}) {
      assertCaught(
          new ArrayList<>(List.of(0)),
          (list, moves) -> {
            if (list.getFirst() < last) {
              moves.add("walk", new ArrayList<>(List.of(list.getFirst() + 1)));
            } else {
              list.set(0, last + 1);
              moves.add("jump", list);
              list.set(0, last);
            }
          });
    }
  }

  @Test
  void anArrayWithOrWithoutUndoing() {
    assertCaught(
        new int[2][2],
        (rows, moves) -> {
          rows[1][1]++;
          moves.add("", rows);
          rows[1][1]--;
        });
    assertCaught(
        new int[1],
        (cells, moves) -> {
          cells[0]++;
          moves.add("", cells);
        });
  }

  @Test
  void anArrayThatNewRecordsShare() {
    assertCaught(
        new Tiles(new int[2], 0),
        (tiles, moves) -> {
          tiles.cells()[0]++;
          moves.add("", new Tiles(tiles.cells(), 1 - tiles.gap()));
          tiles.cells()[0]--;
        });
  }

  @Test
  void aFieldOfAClass() {
    assertCaught(
        new Counter(),
        (counter, moves) -> {
          counter.value++;
          moves.add("", counter);
          counter.value--;
        });
  }

  @Test
  void aSharedMapAndAScratchObjectAreNoMistake() {
    @SuppressWarnings("ArrayRecordComponent")
    record Place(int[] map, Counter scratch, int at) {}
    Rules<Place> rules =
        Rules.of(
            new Place(new int[9], new Counter(), 0),
            (place, moves) -> {
              moves.add("wait", place);
              place.scratch().value++;
              moves.add("go", new Place(place.map(), place.scratch(), place.at() + 1));
            },
            place -> place.at() == 8);

    assertThat(Search.of(rules).steps(Budget.unlimited())).isEqualTo(Outcome.found(8L));
  }
}
