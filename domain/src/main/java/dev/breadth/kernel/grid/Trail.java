package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import dev.breadth.kernel.collection.FixedList;
import java.util.function.IntFunction;

/** A route as positions, with the number of each move. It takes over both arrays. */
public final class Trail {
  private final Terrain terrain;
  private final int[] positions;
  private final int[] numbers;

  Trail(Terrain terrain, int[] positions, int[] numbers) {
    this.terrain = terrain;
    this.positions = positions;
    this.numbers = numbers;
  }

  int steps() {
    return numbers.length;
  }

  /** Each state is made when it is read. */
  public <S> Route<S> toRoute(IntFunction<S> states) {
    return new Route<>(
        new FixedList<>() {
          @Override
          public S get(int step) {
            return states.apply(positions[step]);
          }

          @Override
          public int size() {
            return positions.length;
          }
        },
        new FixedList<>() {
          @Override
          public String get(int step) {
            return terrain.move(positions[step], numbers[step]).label();
          }

          @Override
          public int size() {
            return numbers.length;
          }
        });
  }
}
