package dev.breadth.kernel.packed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.rules.WideState;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PagedSetTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void holdsWhatAHashSetDoesWhileItGrows(int width) {
    Random random = new Random(width);
    PagedSet set = new PagedSet(width);
    Set<WideState> expected = new HashSet<>();
    for (int round = 0; round < 30_000; round++) {
      long[] state = random.longs(width, 0, (long) Math.pow(20_000, 1.0 / width)).toArray();
      assertThat(set.add(state, 0)).isEqualTo(expected.add(WideState.of(state)));
    }
    set.forEach((words, at) ->
        assertThat(expected.remove(WideState.of(Arrays.copyOfRange(words, at, at + width))))
            .isTrue());
    assertThat(expected).isEmpty();
  }
}
