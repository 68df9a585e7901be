package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/**
 * Finds the costs from one start after another to a fixed set of targets (Delling, Goldberg and
 * Werneck, "Faster batched shortest paths in road networks", 2011). A route goes up, through the
 * core, and down. The way down needs no queue: one pass in the order of the nodes' numbers does,
 * and only over the nodes above the targets. It is scratch space for one thread.
 */
public final class TargetSweep {
  private final int[] numbers;
  private final Core core;
  private final int[] targets;
  private final UpwardSearch start;

  /** The nodes outside the core from which an arc or more lead down to a target, ascending. */
  private final int[] above;

  private final long[] costs;

  TargetSweep(int[] numbers, Core core, int[] targets) {
    Memory.reserve((long) Long.BYTES * numbers.length, Hierarchy.PURPOSE);
    this.numbers = numbers;
    this.core = core;
    this.targets = Arrays.stream(targets).map(node -> numbers[node]).toArray();
    this.start = new UpwardSearch(core.forward, core.size);
    this.costs = new long[numbers.length];
    UpwardSearch fromTargets = new UpwardSearch(core.backward, core.size);
    Arrays.stream(this.targets).forEach(number -> fromTargets.reach(number, 0));
    fromTargets.run();
    this.above =
        Arrays.stream(fromTargets.labels.nodes.toArray())
            .filter(number -> number >= core.size)
            .sorted()
            .toArray();
  }

  /** The least cost from a node to each target, or {@link Hierarchy#FAR}. */
  public long[] costsFrom(int node, Budget budget) {
    start.clear();
    start.reach(numbers[node], 0);
    start.run();
    System.arraycopy(start.labels.costs, 0, costs, 0, core.size);
    core.spread(start.entrances.toArray(), costs, core.forward, budget);
    for (int number : above) {
      costs[number] = costFromAbove(number);
    }
    budget.spend((long) core.size + above.length);
    long[] row = new long[targets.length];
    Arrays.setAll(row, at -> costs[targets[at]]);
    return row;
  }

  private long costFromAbove(int number) {
    Arcs arcs = core.backward;
    long least = start.labels.costs[number];
    for (int arc = arcs.offsets[number], end = arcs.offsets[number + 1]; arc < end; arc++) {
      least = Math.min(least, costs[arcs.heads[arc]] + arcs.costs[arc]);
    }
    return least;
  }
}
