package dev.breadth.domain.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RouteTest {
  private final Route<Integer> route = new Route<>(List.of(1, 2, 4), List.of("+1", "*2"));

  @Test
  void countsMovesNotStates() {
    assertThat(route.steps()).isEqualTo(2);
    assertThat(new Route<>(List.of(7), List.of()).steps()).isZero();
  }

  @Test
  void refusesMovesThatDoNotFitItsStates() {
    assertThatThrownBy(() -> new Route<>(List.of(1, 2), List.of("a", "b")))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> new Route<>(List.of(), List.of()))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void mappingRenamesStatesAndKeepsTheRest() {
    Route<String> named = new Route<>(List.of("1", "2", "4"), route.moves());

    assertThat(new Routes<>(List.of(route), true).map(String::valueOf))
        .isEqualTo(new Routes<>(List.of(named), true));
    assertThat(new Visit<>(4, 2, 1, Optional.of(2)).map(String::valueOf))
        .isEqualTo(new Visit<>("4", 2, "1", Optional.of("2")));
  }

  @Test
  void anOutcomeCarriesItsValueOrItsReason() {
    Outcome<Route<Integer>> none = Outcome.none(NoRoute.TARGET_BLOCKED);

    assertThat(Outcome.found(route).map(Route::steps).orElse(-1L)).isEqualTo(2);
    assertThat(none.map(Route::steps)).isEqualTo(Outcome.none(NoRoute.TARGET_BLOCKED));
    assertThatThrownBy(none::orElseThrow).hasMessage("no route: target-blocked");
  }

  @Test
  void aDepthLimitDecidesTheReason() {
    assertThat(NoRoute.after(Budget.unlimited())).isEqualTo(NoRoute.UNREACHABLE);
    assertThat(NoRoute.after(Limits.NONE.withMaxDepth(3).start()).label())
        .isEqualTo("not-within-depth");
  }

  @Test
  void aViewComputesOnlyWhatIsAskedWithinItsSize() {
    List<Long> doubles = Views.of(Integer.MAX_VALUE, index -> 2L * index);

    assertThat(doubles.get(2_000_000_000)).isEqualTo(4_000_000_000L);
    assertThatThrownBy(() -> doubles.get(Integer.MAX_VALUE))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
