package dev.breadth.kernel.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.LimitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeamTest {
  @Test
  void runsEachTaskOnce() {
    AtomicIntegerArray runs = new AtomicIntegerArray(1000);

    Team.forEach(4, 1000, (_, index) -> runs.incrementAndGet(index));

    assertThat(runs).containsOnly(1);
  }

  @Test
  void usesNoMoreMembersThanTasks() {
    List<Thread> threads = new ArrayList<>();

    Team.forEach(8, 0, (_, _) -> threads.add(Thread.currentThread()));
    Team.forEach(8, 1, (_, _) -> threads.add(Thread.currentThread()));

    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void aBarriersActionSeesEveryMembersWork() {
    int[] written = new int[3];
    List<Integer> sums = new ArrayList<>();

    Team.run(
        3,
        (team, member) -> {
          for (int round = 0; round < 50; round++) {
            written[member] = round;
            team.barrier(() -> sums.add(Arrays.stream(written).sum()));
          }
        });

    assertThat(sums).isEqualTo(IntStream.range(0, 50).mapToObj(round -> 3 * round).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void aFailureFreesTheOthersAndReachesTheCaller(int failing) {
    LimitException failure = new LimitException("out of time");
    Team.Work work =
        (team, member) -> {
          if (member == failing) {
            throw failure;
          }
          team.barrier(() -> {});
        };

    assertThatThrownBy(() -> Team.run(3, work)).isSameAs(failure);
  }

  @Test
  void anErrorStaysAnError() {
    Team.Task task =
        (_, _) -> {
          throw new StackOverflowError();
        };

    assertThatThrownBy(() -> Team.forEach(2, 10, task)).isInstanceOf(StackOverflowError.class);
  }
}
