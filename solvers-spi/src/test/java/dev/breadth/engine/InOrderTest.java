package dev.breadth.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.input.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limit only ends a test that would hang; nothing here depends on time. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class InOrderTest {
  private final List<Integer> delivered = new ArrayList<>();
  private final Cancellation cancellation = new Cancellation();

  private static class Plain implements Job<Integer> {
    private final IntSupplier work;

    Plain(IntSupplier work) {
      this.work = work;
    }

    @Override
    public Integer run() {
      return work.getAsInt();
    }

    @Override
    public Optional<Integer> overdue() {
      return Optional.empty();
    }
  }

  private void run(int workers, List<Job<Integer>> jobs) {
    InOrder.run(Series.of(jobs), workers, cancellation, delivered::add, () -> {});
  }

  private static int after(Semaphore permit, int result) {
    permit.acquireUninterruptibly();
    return result;
  }

  private static int releasing(Semaphore permit, int result) {
    permit.release();
    return result;
  }

  @Test
  void noJobGivesNoResult() {
    run(2, List.of());

    assertThat(delivered).isEmpty();
  }

  @Test
  void aJobThatEndsFirstStillWaitsForItsTurn() {
    Semaphore secondHasRun = new Semaphore(0);

    run(
        2,
        List.of(
            new Plain(() -> after(secondHasRun, 1)), new Plain(() -> releasing(secondHasRun, 2))));

    assertThat(delivered).containsExactly(1, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void farMoreJobsThanTheRingHoldsEachRunOnceAndComeInOrder(int workers) {
    AtomicInteger runs = new AtomicInteger();

    run(
        workers,
        Views.of(
            50_000,
            index ->
                new Plain(() -> {
                  runs.incrementAndGet();
                  return index;
                })));

    assertThat(delivered.equals(Views.of(50_000, index -> index))).isTrue();
    assertThat(runs).hasValue(50_000);
  }

  @Test
  void readingStaysABoundedWayAheadAndStopsWhenDeliveryFails() throws InterruptedException {
    AtomicInteger read = new AtomicInteger();
    CountDownLatch closed = new CountDownLatch(1);
    Series<Job<Integer>> endless =
        new Series<>() {
          @Override
          public Optional<Job<Integer>> next() {
            int number = read.incrementAndGet();
            return Optional.of(new Plain(() -> number));
          }

          @Override
          public void close() {
            closed.countDown();
          }
        };
    Consumer<Integer> deliver =
        number -> {
          assertThat(read.get() - number).isLessThanOrEqualTo(InOrder.RING);
          if (number == 10 * InOrder.RING) {
            throw new IllegalStateException("disk full");
          }
        };

    assertThatThrownBy(() -> InOrder.run(endless, 2, cancellation, deliver, () -> {}))
        .hasMessage("disk full");
    closed.await();
  }

  @Test
  void aClientThatWaitsForEachResultIsToldWhenToFlush() {
    Semaphore answered = new Semaphore(1);
    List<Integer> flushed = new ArrayList<>();
    Series<Job<Integer>> jobs =
        Series.of(List.of(1, 2, 3))
            .map(number -> {
              answered.acquireUninterruptibly();
              return new Plain(() -> number);
            });
    Runnable flush =
        () -> {
          answered.release(delivered.size());
          flushed.addAll(delivered);
          delivered.clear();
        };

    InOrder.run(jobs, 2, cancellation, delivered::add, flush);

    assertThat(flushed).startsWith(1, 2);
  }

  @Test
  void anOverdueJobIsReplacedAndSoIsItsWorker() {
    Semaphore never = new Semaphore(0);
    Job<Integer> stuck =
        new Plain(() -> after(never, 1)) {
          @Override
          public Optional<Integer> overdue() {
            return Optional.of(-1);
          }
        };

    run(1, List.of(stuck, new Plain(() -> 2)));
    never.release();

    assertThat(delivered).containsExactly(-1, 2);
  }

  @Test
  void aRerunHappensOnceAndOnlyAfterTheOthersHaveEnded() {
    Semaphore otherHasBegun = new Semaphore(0);
    Semaphore rerunIsWanted = new Semaphore(0);
    List<String> events = new CopyOnWriteArrayList<>();
    AtomicInteger runs = new AtomicInteger();
    Job<Integer> starved =
        new Plain(() -> after(otherHasBegun, runs.incrementAndGet())) {
          @Override
          public boolean needsRerunAlone(Integer result) {
            rerunIsWanted.release();
            return true;
          }

          @Override
          public void beforeRerun() {
            events.add("rerun");
          }
        };
    Job<Integer> other =
        new Plain(() -> {
          otherHasBegun.release(2);
          rerunIsWanted.acquireUninterruptibly();
          events.add("other ended");
          return 7;
        });

    run(2, List.of(starved, other));

    assertThat(delivered).containsExactly(2, 7);
    assertThat(events).containsExactly("other ended", "rerun");
  }

  @Test
  void cancellingDeliversTheJobUnderWayAndStartsNoOther() {
    Job<Integer> cancelling =
        new Plain(() -> {
          cancellation.request();
          return 2;
        });

    run(1, List.of(new Plain(() -> 1), cancelling, new Plain(() -> 3)));

    assertThat(delivered).containsExactly(1, 2);
  }

  @Test
  void aJobOrASeriesThatThrowsEndsTheRunWithAFault() {
    Job<Integer> throwing =
        new Plain(() -> {
          throw new IllegalStateException("bad job");
        });
    Series<Job<Integer>> broken =
        () -> {
          throw new IllegalStateException("bad series");
        };

    assertThatThrownBy(() -> run(1, List.of(throwing)))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("bad job");
    assertThatThrownBy(() -> InOrder.run(broken, 1, cancellation, delivered::add, () -> {}))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("bad series");
  }
}
