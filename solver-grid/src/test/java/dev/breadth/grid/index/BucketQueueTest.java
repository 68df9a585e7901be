package dev.breadth.grid.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BucketQueueTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 5_000, 100_000})
  void takesLeastKeysFirstWithinAndPastItsWindow(int spread) {
    Random random = new Random(spread);
    BucketQueue queue = new BucketQueue();
    for (int use = 0; use < 5; use++) {
      int least = -random.nextInt(10_000);
      queue.reset(least);
      PriorityQueue<Integer> expected = new PriorityQueue<>();
      for (int turn = 0; turn < 2_000; turn++) {
        if (expected.isEmpty() || random.nextBoolean()) {
          int key = least + random.nextInt(spread);
          queue.add(key, key);
          expected.add(key);
        } else {
          least = queue.leastKey();
          assertThat(queue.take(least)).isEqualTo(least).isEqualTo(expected.remove());
        }
        assertThat(queue.isEmpty()).isEqualTo(expected.isEmpty());
      }
    }
  }

  @Test
  void takesTheNewestOfEqualKeysFirst() {
    BucketQueue queue = new BucketQueue();
    queue.add(1, 7);
    queue.add(2, 7);
    assertThat(queue.take(queue.leastKey())).isEqualTo(2);
  }
}
