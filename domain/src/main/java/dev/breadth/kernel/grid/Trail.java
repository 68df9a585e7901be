package dev.breadth.kernel.grid;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.util.List;
import java.util.function.IntFunction;

/** A route as positions, with the label of each move. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Trail(int[] positions, String[] labels) {
  public int steps() {
    return labels.length;
  }

  public <S> Route<S> toRoute(IntFunction<S> states) {
    return new Route<>(
        Views.of(positions.length, at -> states.apply(positions[at])), List.of(labels));
  }
}
