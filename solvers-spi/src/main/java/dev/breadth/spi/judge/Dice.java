package dev.breadth.spi.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * The source of randomness for one generated input, with the size to aim for. {@link Random} and
 * {@link StrictMath} are specified to the bit, so a seed gives the same input on every system.
 */
public final class Dice {
  private final Random random;
  private final double growth;

  /** {@code growth} runs from 0, for an input that can be checked by eye, to 1, for the largest. */
  public Dice(long seed, double growth) {
    this.random = new Random(seed);
    this.growth = growth;
  }

  /** A number from {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  public boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> result = new ArrayList<>(items);
    for (int last = result.size() - 1; last > 0; last--) {
      Collections.swap(result, last, between(0, last));
    }
    return result;
  }

  /**
   * A bound that grows from {@code small} to {@code most}. It grows geometrically, so that few
   * inputs are huge and a slow program still gets through a run.
   */
  public int ceiling(int small, int most) {
    return (int) Math.round(small * StrictMath.pow((double) most / small, growth));
  }

  /** A size: up to {@code small} in a small input, and {@code most} in the largest. */
  public int size(int least, int small, int most) {
    if (growth == 1) {
      return most;
    }
    int ceiling = ceiling(small, most);
    return between(growth == 0 || chance(15) ? least : Math.max(least, ceiling / 2), ceiling);
  }
}
