package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Length;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostQueue;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Searches the legs of a walk by Dijkstra's algorithm. It settles positions by their cost and then
 * their moves, since the best walk needs both for each leg.
 */
final class CostLegSearch implements LegSearch {
  private static final long UNREACHED = Length.NONE.cost();
  private static final int SETTLED_PER_PAYMENT = 1 << 12;

  private final Terrain terrain;
  private final Budget budget;
  private final long[] costs;
  private final int[] moves;
  private final IntList reached = new IntList();
  private final CostQueue queue = new CostQueue();

  CostLegSearch(Terrain terrain, Budget budget) {
    int size = terrain.base().indexBound();
    Memory.reserve((long) size * (Long.BYTES + 2 * Integer.BYTES), "the costs of the cells");
    this.terrain = terrain;
    this.budget = budget;
    this.costs = new long[size];
    this.moves = new int[size];
    Arrays.fill(costs, UNREACHED);
  }

  @Override
  public Budget budget() {
    return budget;
  }

  @Override
  public Length[] toEach(int source, int[] targets) {
    BitSet missing = new BitSet();
    Arrays.stream(targets).forEach(missing::set);
    int[] left = {missing.cardinality()};
    settleUntil(terrain, source, position -> missing.get(position) && --left[0] == 0);
    return Arrays.stream(targets).mapToObj(this::lengthAt).toArray(Length[]::new);
  }

  @Override
  public Optional<Nearest> nearest(int source, IntPredicate isTarget) {
    int found = settleUntil(terrain, source, isTarget);
    return found == Terrain.NOWHERE
        ? Optional.empty()
        : Optional.of(new Nearest(found, lengthAt(found)));
  }

  private Length lengthAt(int position) {
    return costs[position] == UNREACHED
        ? Length.NONE
        : new Length(costs[position], moves[position]);
  }

  /** Gives the first settled position that passes the test, or {@link Terrain#NOWHERE}. */
  private int settleUntil(Terrain ground, int source, IntPredicate isLast) {
    while (reached.size() > 0) {
      costs[reached.removeLast()] = UNREACHED;
    }
    queue.clear();
    relax(source, 0, 0);

    int last = Terrain.NOWHERE;
    long settled = 0;
    while (last == Terrain.NOWHERE && !queue.isEmpty()) {
      long cost = queue.leastCost();
      int made = queue.leastRank();
      int from = queue.take();
      if (cost == costs[from] && made == moves[from]) {
        last = isLast.test(from) ? from : Terrain.NOWHERE;
        for (int move = 0, count = ground.moveCount(from); move < count; move++) {
          int to = ground.step(from, move);
          if (to != Terrain.NOWHERE) {
            relax(to, Length.add(cost, ground.cost(from, move, to)), made + 1);
          }
        }
        if (++settled % SETTLED_PER_PAYMENT == 0) {
          budget.spend(SETTLED_PER_PAYMENT);
        }
      }
    }
    budget.spend(settled % SETTLED_PER_PAYMENT);
    return last;
  }

  private void relax(int position, long cost, int made) {
    if (cost < costs[position] || (cost == costs[position] && made < moves[position])) {
      if (costs[position] == UNREACHED) {
        reached.add(position);
      }
      costs[position] = cost;
      moves[position] = made;
      queue.add(position, cost, made);
    }
  }

  /** It searches back from the end, so that each move that keeps to the labels leads there. */
  @Override
  public <R> R alongRoutes(
      int start, int end, IntPredicate isBarred, Function<ShortestPathDag, R> reader) {
    settleUntil(terrain.reversed(), end, position -> position == start);
    return reader.apply(
        new ShortestPathDag() {
          @Override
          public int steps() {
            return moves[start];
          }

          @Override
          public List<Long> starts() {
            return List.of((long) start);
          }

          @Override
          public void moves(long node, int depth, PackedMoves offered) {
            int from = (int) node;
            for (int move = 0; move < terrain.moveCount(from); move++) {
              int to = terrain.step(from, move);
              if (to != Terrain.NOWHERE
                  && lengthAt(to)
                      .plus(new Length(terrain.cost(from, move, to), 1))
                      .equals(lengthAt(from))
                  && !isBarred.test(to)) {
                offered.add(terrain.move(from, move).label(), to);
              }
            }
          }
        });
  }
}
