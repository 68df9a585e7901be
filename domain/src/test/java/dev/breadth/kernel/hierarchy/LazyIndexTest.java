package dev.breadth.kernel.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.budget.Memory;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class LazyIndexTest {
  /** A search reaches 10 states, and the index as many as it holds. */
  private static String ask(LazyIndex<Long> index, Limits limits) {
    Budget budget = limits.start();
    return index.answer(
        budget, states -> spend(budget, states, "index"), () -> spend(budget, 10, "search"));
  }

  private static String spend(Budget budget, long states, String way) {
    budget.spend(states);
    return way;
  }

  private static List<String> ask(LazyIndex<Long> index, int times) {
    return IntStream.range(0, times).mapToObj(_ -> ask(index, Limits.NONE)).toList();
  }

  @Test
  void isBuiltOnceTheSearchesHaveCostAsMuch() {
    LazyIndex<Long> index = new LazyIndex<>(30, 1, _ -> 2L);
    assertThat(ask(index, 200)).startsWith("search", "search", "search", "index").endsWith("index");
    assertThat(ask(index, Limits.NONE.withMaxStates(100))).isEqualTo("search");
  }

  @Test
  void isDroppedIfItIsSlower() {
    assertThat(ask(new LazyIndex<>(10_000, 6, _ -> 2L), 2000))
        .filteredOn("index"::equals)
        .hasSize(64);
  }

  @Test
  void aBuildThatFailsSpoilsNoAnswerAndIsTriedLessAndLess() {
    AtomicInteger tries = new AtomicInteger();
    LazyIndex<Long> index =
        new LazyIndex<>(
            10,
            1,
            _ -> {
              tries.incrementAndGet();
              throw Memory.exhausted();
            });
    assertThat(ask(index, 64)).containsOnly("search");
    assertThat(tries).hasValue(7);
  }

  @Test
  void aQueryWithNoRoomForTheIndexSearches() {
    LazyIndex<Long> index = new LazyIndex<>(0, 0, _ -> 2L);
    assertThat(ask(index, 2)).containsExactly("search", "index");
    String way =
        index.answer(
            Budget.unlimited(),
            _ -> {
              throw Memory.exhausted();
            },
            () -> "search");
    assertThat(way).isEqualTo("search");
  }
}
