package dev.breadth.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import org.junit.jupiter.api.Test;

final class RemediesTest {
  private static String messageOf(Shortage shortage) {
    return Result.of(new LimitException(shortage, "gave up")).failure().orElseThrow();
  }

  @Test
  void eachShortageGetsTheSettingThatRaisesIt() {
    assertThat(messageOf(new Shortage.Time())).isEqualTo("gave up; raise --timeout to go on");
    assertThat(messageOf(new Shortage.States())).isEqualTo("gave up; raise --max-states to go on");
    assertThat(messageOf(new Shortage.Capacity()))
        .isEqualTo("gave up; bound the search with --max-depth");
    assertThat(messageOf(new Shortage.Heap(4L << 30)))
        .isEqualTo("gave up: raise it with JAVA_OPTS=-Xmx8g");
  }

  @Test
  void anyOtherMessageStaysAsItIs() {
    assertThat(Result.of(new LimitException("too many stops")).failure().orElseThrow())
        .isEqualTo("too many stops");
  }
}
