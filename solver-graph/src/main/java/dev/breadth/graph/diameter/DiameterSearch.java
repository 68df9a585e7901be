package dev.breadth.graph.diameter;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.components.StrongComponents;
import dev.breadth.graph.diameter.EccentricityBounds.Center;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.graph.search.VertexDepths;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds the exact diameter, by proving that no pair is farther apart than the farthest pair seen.
 *
 * <p>The core is the largest strong component. {@link EccentricityBounds} deals with the pairs that
 * have a route through it. In any other pair, the start does not reach the core or the core does
 * not reach the end, so a search from there stays outside the core. Even that search is mostly
 * spared, as a vertex's eccentricity is at most one more than the greatest of its successors'
 * (Borassi and others, "Fast diameter and radius BFS-based computation", 2015).
 */
public final class DiameterSearch {
  /** A core of less than one in this many vertices saves too little. */
  private static final int LEAST_CORE_SHARE = 64;

  /** In a component up to this size, a search from each vertex is cheapest. */
  private static final int TINY = 4;

  private final SingleSourceSearch searches;

  /** An upper bound on the eccentricity of each vertex dealt with. */
  private final int[] upperBounds;

  private DiameterSearch(SingleSourceSearch searches) {
    this.searches = searches;
    this.upperBounds = Ints.zeros(searches.view.vertexBound(), "the bounds on distances");
  }

  public static Optional<FarthestPair> find(GraphView view, Budget budget) {
    if (view.vertexCount() == 0) {
      return Optional.empty();
    }
    int hub = view.bestConnected();
    FarthestPair best = new FarthestPair(hub);
    SingleSourceSearch searches =
        new SingleSourceSearch(view, /* isBackward= */ false, budget, best);
    if (searches.isSymmetric()) {
      undirected(searches, hub);
    } else {
      directed(searches);
    }
    return Optional.of(best);
  }

  private static void undirected(SingleSourceSearch searches, int hub) {
    VertexDepths fromHub = searches.from(hub);
    int[] core = fromHub.vertices();
    new EccentricityBounds(searches, core, core, new Center(fromHub, fromHub)).run();
    if (core.length < searches.view.vertexCount()) {
      long[] skipped = searches.view.avoidedBits();
      Bits.setAll(skipped, core);
      List<int[]> others = StrongComponents.sinksFirst(searches.view, skipped, searches.budget);
      new DiameterSearch(searches).boundAll(others, _ -> true);
    }
  }

  private static void directed(SingleSourceSearch searches) {
    GraphView view = searches.view;
    List<int[]> parts = StrongComponents.sinksFirst(view, view.avoidedBits(), searches.budget);
    int[] core = Collections.max(parts, Comparator.comparingInt(part -> part.length));
    if (core.length <= view.vertexCount() / LEAST_CORE_SHARE) {
      new DiameterSearch(searches).boundAll(parts, _ -> true);
      return;
    }
    Center center = Center.at(core[0], searches);
    new EccentricityBounds(searches, core, center.inward().vertices(), center).run();
    new DiameterSearch(searches)
        .boundAll(parts, vertex -> center.inward().depth(vertex) == VertexDepths.UNREACHED);
    new DiameterSearch(searches.opposite())
        .boundAll(
            Views.of(parts.size(), index -> parts.get(parts.size() - 1 - index)),
            vertex -> center.outward().depth(vertex) == VertexDepths.UNREACHED);
  }

  /** Bounds the wanted strong components. Each must come after those that it reaches. */
  private void boundAll(List<int[]> parts, IntPredicate isWanted) {
    for (int[] part : parts) {
      if (isWanted.test(part[0])) {
        boundPart(part);
      }
    }
  }

  private void boundPart(int[] part) {
    long bound = part.length + (long) highestBoundBeside(part);
    if (bound > searches.lowerBound() && part.length > TINY) {
      new EccentricityBounds(searches, part, part, Center.at(part[0], searches)).run();
      bound = searches.lowerBound();
    }
    for (int vertex : part) {
      upperBounds[vertex] = bound <= searches.lowerBound() ? (int) bound : eccentricity(vertex);
    }
  }

  /** The highest bound among a part's successors, or -1 if it has none. Its own are still 0. */
  private int highestBoundBeside(int[] part) {
    Adjacency out = searches.view.out();
    int highest = -1;
    for (int vertex : part) {
      for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
        highest = Math.max(highest, upperBounds[out.targets()[arc]]);
      }
    }
    return highest;
  }

  private int eccentricity(int vertex) {
    int before = searches.lowerBound();
    VertexDepths depths = searches.from(vertex);
    if (depths.greatestDepth() > before) {
      // Without this search back, each vertex of a long chain would raise the lower bound by
      // one, and need a search of its own.
      searches.opposite().from(depths.farthest());
    }
    return depths.greatestDepth();
  }
}
