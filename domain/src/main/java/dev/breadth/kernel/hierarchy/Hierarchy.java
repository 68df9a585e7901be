package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.memo.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Answers many queries for the least cost on one graph, exactly, and from any number of threads. It
 * is a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) that stops where
 * contracting gets slow, and leaves a core (Bauer and others, "Combining hierarchical and
 * goal-directed speed-up techniques for Dijkstra's algorithm", 2010).
 *
 * <p>After {@link Contraction}, some cheapest route between any two nodes goes only up, then
 * through the {@link Core}, and then only down. So a {@link HierarchyQuery} makes an {@link
 * UpwardSearch} from each end, and joins the two by a {@link CoreSearch}.
 *
 * <p>Inside, nodes have new numbers: first the core, and then the others, last contracted first. So
 * every upward arc leads to a lower number, and the nodes that most queries pass lie together.
 */
public final class Hierarchy {
  /** The cost of no route. Every route must cost less, and two of it add up without overflow. */
  public static final long FAR = Long.MAX_VALUE / 2;

  /**
   * A node with more neighbors is not contracted. A higher limit would shrink the core, but
   * lengthen the upward searches and the build by more than that saves.
   */
  static final int MOST_NEIGHBORS = 12;

  /** What the memory is for, as messages say it. */
  public static final String PURPOSE = "the index for pairs";

  private final int[] numbers;
  private final Core core;
  private final Pool<HierarchyQuery> queries;

  private Hierarchy(int[] numbers, Core core, BoundTable bounds) {
    this.numbers = numbers;
    this.core = core;
    this.queries = new Pool<>(() -> new HierarchyQuery(numbers, core, bounds));
  }

  /**
   * Contracts a graph, which is of no use afterwards.
   *
   * @param coordinates any number of values for each node that differ between two nodes by no more
   *     than the cost between them. They guide the search of the core
   * @throws LimitException if time or memory runs out
   */
  public static Hierarchy of(LinkGraph graph, List<long[]> coordinates, Budget budget) {
    IntList contracted = Contraction.contract(graph, budget);
    Memory.reserve(2L * Integer.BYTES * graph.nodeCount(), PURPOSE);
    int[] numbers = new int[graph.nodeCount()];
    int[] nodes = renumber(contracted, numbers);
    Arcs forward = new Arcs(graph, graph.outCosts, nodes, numbers, budget);
    Arcs backward =
        graph.isSymmetric() ? forward : new Arcs(graph, graph.inCosts, nodes, numbers, budget);
    Core core = new Core(nodes.length - contracted.size(), forward, backward);

    List<Landmark> landmarks = new ArrayList<>();
    for (long[] values : coordinates) {
      long[] ofCore = select(values, nodes, core.size);
      landmarks.add(new Landmark(ofCore, ofCore));
    }
    landmarks.addAll(Landmark.spread(core, budget));
    return new Hierarchy(numbers, core, new BoundTable(core, landmarks, coordinates.size()));
  }

  /** Fills in each node's new number, and returns the node of each number. */
  private static int[] renumber(IntList contracted, int[] numbers) {
    int[] nodes = new int[numbers.length];
    for (int at = 0; at < contracted.size(); at++) {
      numbers[contracted.get(at)] = -1;
      nodes[nodes.length - 1 - at] = contracted.get(at);
    }
    for (int node = 0, number = 0; node < numbers.length; node++) {
      if (numbers[node] == 0) {
        nodes[number++] = node;
      }
    }
    for (int number = 0; number < nodes.length; number++) {
      numbers[nodes[number]] = number;
    }
    return nodes;
  }

  private static long[] select(long[] values, int[] nodes, int count) {
    Memory.reserve((long) Long.BYTES * count, PURPOSE);
    long[] selected = new long[count];
    for (int number = 0; number < count; number++) {
      selected[number] = values[nodes[number]];
    }
    return selected;
  }

  /** For a table with these targets. */
  public TargetSweep towards(int[] targets) {
    return new TargetSweep(numbers, core, targets);
  }

  /** Lends {@code work} a query that has no ends yet. */
  public <R> R ask(Function<HierarchyQuery, R> work) {
    return queries.use(query -> {
      query.clear();
      return work.apply(query);
    });
  }

  /** What a least cost says where each move costs 1, within the budget's depth. */
  public static Outcome<Long> asSteps(long cost, Budget budget) {
    return cost < FAR && cost <= budget.maxDepth()
        ? Outcome.found(cost)
        : Outcome.none(NoRoute.after(budget));
  }
}
