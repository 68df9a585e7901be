package dev.breadth.graph.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.parallel.Team;
import java.util.List;

/**
 * Finds each vertex's hub: a vertex of high degree that has an arc to it. A search reaches hubs
 * early, so a bottom-up step that asks about the hub first settles most vertices without reading
 * their rows. A vertex that no arc leads to is its own hub.
 */
final class Hubs {
  /** Finding the hubs costs several searches, so a graph's first few go without. */
  private static final int SEARCHES_WITHOUT = 2;

  /** A vertex with a longer row is a hub itself, and soon reached anyway. */
  private static final int MOST_ARCS_COMPARED = 64;

  private static final int BLOCK = 1 << 12;

  private Hubs() {}

  /** Notes that one more search goes bottom-up. Gives the hubs by vertex, or an empty array. */
  static int[] ifWorthwhile(GraphView view, Budget budget) {
    return view.scratch.bottomUpSearches.incrementAndGet() <= SEARCHES_WITHOUT
        ? new int[0]
        : view.graph()
            .derived(List.of(Hubs.class, view.in()), int[].class, () -> find(view, budget));
  }

  private static int[] find(GraphView view, Budget budget) {
    int[] hubs = Ints.zeros(view.vertexBound(), "the table of hubs");
    Adjacency in = view.in();
    Team.forEach(
        budget.threads(),
        hubs.length / BLOCK + 1,
        (_, block) -> {
          int end = (int) Math.min(hubs.length, (block + 1L) * BLOCK);
          for (int vertex = block * BLOCK; vertex < end; vertex++) {
            hubs[vertex] = hubOf(in.offsets(), in.targets(), vertex);
          }
          budget.check();
        });
    return hubs;
  }

  private static int hubOf(int[] offsets, int[] sources, int vertex) {
    int begin = offsets[vertex];
    int end = begin + Math.min(MOST_ARCS_COMPARED, offsets[vertex + 1] - begin);
    long best = 0; // A degree in the high half, and its vertex in the low half.
    for (int arc = begin; arc < end; arc++) {
      int source = sources[arc];
      best = Math.max(best, (long) (offsets[source + 1] - offsets[source]) << 32 | source);
    }
    return begin < end ? (int) best : vertex;
  }
}
