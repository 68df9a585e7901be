package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The least costs between one node and all others of the core. By the triangle inequality, their
 * differences are lower bounds on the costs between those others (Goldberg and Harrelson,
 * "Computing the shortest path: A* search meets graph theory", 2005).
 *
 * <p>Each connected part has a node of its own for this, so that no part goes without.
 */
final class Landmark {
  private static final int COUNT = 12;

  /** The cost from the landmark to each node. */
  final long[] from;

  /** The cost from each node to the landmark. */
  final long[] to;

  Landmark(long[] from, long[] to) {
    this.from = from;
    this.to = to;
  }

  /**
   * Spreads landmarks around the rim of the core, so that one lies roughly behind any start. Each
   * is far from the nearest of the earlier ones, and from all of them on average.
   */
  static List<Landmark> spread(Core core, Budget budget) {
    List<Landmark> landmarks = new ArrayList<>();
    Landmark anywhere = at(farthest(core, List.of()), core, budget);
    while (landmarks.size() < COUNT) {
      int[] nodes = farthest(core, landmarks.isEmpty() ? List.of(anywhere) : landmarks);
      landmarks.add(at(nodes, core, budget));
    }
    return landmarks;
  }

  private static Landmark at(int[] nodes, Core core, Budget budget) {
    long[] from = core.costsFrom(nodes, core.forward, budget);
    return new Landmark(
        from, core.backward == core.forward ? from : core.costsFrom(nodes, core.backward, budget));
  }

  /** The node of each part that is farthest from these landmarks. */
  private static int[] farthest(Core core, List<Landmark> landmarks) {
    Landmark[] earlier = landmarks.toArray(new Landmark[0]);
    int[] chosen = new int[core.partCount];
    double[] greatest = new double[core.partCount];
    Arrays.fill(greatest, -1);
    for (int node = 0; node < core.size; node++) {
      int part = core.parts[node];
      double remoteness = remoteness(node, earlier);
      if (remoteness > greatest[part]) {
        greatest[part] = remoteness;
        chosen[part] = node;
      }
    }
    return chosen;
  }

  /** 0 for a node that is a landmark already, or that one-way arcs cut off from one. */
  private static double remoteness(int node, Landmark[] landmarks) {
    long nearest = Hierarchy.FAR;
    double mean = 0;
    for (Landmark landmark : landmarks) {
      long roundTrip = landmark.from[node] + landmark.to[node];
      if (roundTrip == 0 || roundTrip >= Hierarchy.FAR) {
        return 0;
      }
      nearest = Math.min(nearest, roundTrip);
      mean += (double) roundTrip / landmarks.length;
    }
    return nearest + mean;
  }
}
