package dev.breadth.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;
import java.util.List;
import java.util.function.Function;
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
  void aSolverThatCanGoToSparkPointsThereWhenItsInputIsTooLarge() {
    Solver solver = mock(Solver.class);
    when(solver.options()).thenReturn(List.of(SharedOptions.SPARK));
    Function<Shortage, String> ofCase =
        shortage ->
            Remedies.addedTo(Answer.failure(new LimitException(shortage, "gave up")), solver)
                .toString();

    assertThat(ofCase.apply(new Shortage.Heap(1)))
        .contains(
            "-Xmx2g, or spread an edge list, CSV or Parquet file over a cluster with --spark");
    assertThat(ofCase.apply(new Shortage.Time())).doesNotContain("--spark");
    assertThat(Remedies.ofLoading(new LimitException("too many edges"), solver))
        .hasMessageContaining("--spark");
  }

  @Test
  void anyOtherMessageStaysAsItIs() {
    assertThat(Result.of(new LimitException("too many stops")).failure().orElseThrow())
        .isEqualTo("too many stops");
  }
}
