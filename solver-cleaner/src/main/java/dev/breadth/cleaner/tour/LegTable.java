package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.rules.CostUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * The least length from each place of a walk to each other. Unlike with {@link Legs}, the way back
 * may differ or not exist, and a stop may have several places.
 */
public final class LegTable {
  private final PlaceList places;
  private final CostUnit unit;
  private final Collection<PriceRatio> priceRatios;
  private final int[] ends;
  private final long[] costs;
  private final int[] moves;

  /** No leg exists until it is set. The ratios are only hints, which may shorten a proof. */
  public LegTable(PlaceList places, CostUnit unit, Collection<PriceRatio> priceRatios) {
    int size = places.nodes() * places.size();
    Memory.reserve((long) size * (Long.BYTES + Integer.BYTES), "the distances between the stops");
    this.places = places;
    this.unit = unit;
    this.priceRatios = priceRatios;
    this.ends = places.ends();
    this.costs = new long[size];
    this.moves = new int[size];
    Arrays.fill(costs, Length.NONE.cost());
  }

  public PlaceList places() {
    return places;
  }

  Collection<PriceRatio> priceRatios() {
    return priceRatios;
  }

  CostUnit unit() {
    return unit;
  }

  /** No leg begins at an end. */
  public void set(int from, int to, Length length) {
    costs[from * places.size() + to] = length.cost();
    moves[from * places.size() + to] = (int) length.moves();
  }

  public Length between(int from, int to) {
    return new Length(costs[from * places.size() + to], moves[from * places.size() + to]);
  }

  /** What is left of a walk once its last stop is visited from this place. */
  public Length toEnd(int from) {
    Length least = ends.length == 0 ? Length.ZERO : Length.NONE;
    for (int end : ends) {
      least = between(from, end).isBefore(least) ? between(from, end) : least;
    }
    return least;
  }

  /**
   * A leg of the walk seen as a cycle of nodes, in which the way to the start stands for that to
   * the end.
   */
  Length arc(int from, int to) {
    return to == Legs.START ? toEnd(from) : between(from, to);
  }

  /** The length of the walk that takes these places in turn. */
  public Length lengthOf(List<Integer> order) {
    Length length = Length.ZERO;
    int at = Legs.START;
    for (int place : order) {
      length = length.plus(between(at, place));
      at = place;
    }
    return length.plus(toEnd(at));
  }
}
