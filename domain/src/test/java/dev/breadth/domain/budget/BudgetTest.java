package dev.breadth.domain.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void allowsExactlyTheStatesGiven() {
    Budget budget = Limits.NONE.withMaxStates(10).start();
    budget.spend(4);
    budget.spend(6);

    assertThat(budget.states()).isEqualTo(10);
    assertThatThrownBy(() -> budget.spend(1))
        .isInstanceOf(LimitException.class)
        .hasMessage("gave up after 10 states")
        .hasFieldOrPropertyWithValue("shortage", Optional.of(new Shortage.States()));
  }

  @Test
  void namesTheTimeThatRanOut() {
    Budget budget = Limits.NONE.withTimeout(Duration.ofNanos(1000)).start();
    while (!budget.isOver()) {
      Thread.onSpinWait();
    }

    assertThatThrownBy(budget::check)
        .hasMessage("gave up after 0.000001 s")
        .hasFieldOrPropertyWithValue("shortage", Optional.of(new Shortage.Time()));
  }

  @Test
  void aTimeoutTooLongForNanosecondsNeverEnds() {
    assertThat(Limits.NONE.withTimeout(Duration.ofDays(1_000_000)).start().isOver()).isFalse();
  }

  @Test
  void stopsOnceCancelled() {
    AtomicBoolean cancelled = new AtomicBoolean();
    Budget budget = Limits.NONE.start(cancelled::get);
    budget.check();
    cancelled.set(true);

    assertThatThrownBy(() -> budget.spend(0)).hasMessageContaining("interrupted");
  }

  @Test
  void refusesSenselessLimits() {
    assertThatThrownBy(() -> Limits.NONE.withMaxDepth(-1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Limits.NONE.withMaxStates(0))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Limits.NONE.withThreads(0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void refusesOnlyMemoryThatCannotFit() {
    Memory.reserve(2 << 20, "a small table");

    assertThatThrownBy(() -> Memory.reserve(1L << 50, "a vast table"))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("a vast table needs")
        .isInstanceOfSatisfying(
            LimitException.class,
            limit -> assertThat(limit.shortage()).containsInstanceOf(Shortage.Heap.class));
  }

  @Test
  void copiesWithOtherLimitsShareOneAccount() {
    Budget budget = Budget.unlimited();
    Budget shallow = budget.withMaxDepth(3);
    Budget small = budget.withMaxStates(9);

    shallow.wrapUp();
    small.remark("best 7");
    budget.spend(2);

    assertThat(List.of(budget, shallow, small))
        .allMatch(Budget::isWrappingUp)
        .allMatch(each -> each.remark().equals("best 7") && each.states() == 2);
  }
}
