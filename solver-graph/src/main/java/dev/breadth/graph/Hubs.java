package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.kernel.parallel.Team;
import java.util.List;
import java.util.Optional;

/**
 * For each vertex, a well-connected vertex with an arc to it. Hubs are reached early, so a
 * bottom-up step that asks about the hub first settles most vertices without reading their rows.
 */
final class Hubs {
  /** Finding the hubs costs several searches, so a graph that is searched once goes without. */
  private static final int SEARCHES_WITHOUT = 2;

  /** A vertex with a longer row is a hub itself, and soon reached anyway. */
  private static final int MOST_ARCS_COMPARED = 64;

  private static final int BLOCK = 1 << 12;

  private final int[] hubOf;
  private final long[] enterable;

  private Hubs(Adjacency in, int vertexCount, Budget budget) {
    this.hubOf = Ints.zeros(vertexCount, "the table of hubs");
    this.enterable = Bits.none(vertexCount);
    Team.forEach(
        budget.threads(),
        vertexCount / BLOCK + 1,
        (member, block) -> {
          int end = (int) Math.min(vertexCount, (block + 1L) * BLOCK);
          for (int vertex = block * BLOCK; vertex < end; vertex++) {
            choose(in.offsets(), in.targets(), vertex);
          }
          budget.check();
        });
  }

  /** Notes that one more search goes bottom-up, and gives the hubs if enough have. */
  static Optional<Hubs> ifEarned(Network network, Budget budget) {
    if (network.scratch().wideSearches.incrementAndGet() <= SEARCHES_WITHOUT) {
      return Optional.empty();
    }
    Graph graph = network.graph();
    Adjacency in = network.in();
    return Optional.of(
        graph.derived(
            List.of(Hubs.class, in), Hubs.class, () -> new Hubs(in, graph.vertexCount(), budget)));
  }

  private void choose(int[] offsets, int[] sources, int vertex) {
    int begin = offsets[vertex];
    int end = begin + Math.min(MOST_ARCS_COMPARED, offsets[vertex + 1] - begin);
    long best = 0; // a degree above its vertex
    for (int arc = begin; arc < end; arc++) {
      int source = sources[arc];
      best = Math.max(best, (long) (offsets[source + 1] - offsets[source]) << 32 | source);
    }
    hubOf[vertex] = (int) best;
    if (begin < end) {
      Bits.set(enterable, vertex);
    }
  }

  int[] hubOf() {
    return hubOf;
  }

  /** A bitmap of the vertices that any arc leads to. Only they have a hub. */
  long[] enterable() {
    return enterable;
  }
}
