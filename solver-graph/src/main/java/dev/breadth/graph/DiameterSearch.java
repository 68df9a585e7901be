package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The exact diameter, by proving that no pair is farther apart than the farthest pair seen.
 *
 * <p>Take the core: the largest set of vertices that all reach each other. Pairs that can be joined
 * through it are left to {@link Squeeze}. Any other pair has a start that does not reach the core,
 * or an end that the core does not reach, and a search from there stays outside the core. Even that
 * search is mostly spared, as a vertex reaches at most one move farther than its neighbors do
 * (Borassi and others, "Fast diameter and radius BFS-based computation", 2015).
 */
final class DiameterSearch {
  /** A core of less than one in this many vertices saves too little. */
  private static final int LEAST_CORE_SHARE = 64;

  /** In a component up to this size, a search from each vertex is cheapest. */
  private static final int TINY = 4;

  private final Survey survey;

  /** For each vertex dealt with, a depth that a search from it cannot exceed. */
  private final int[] ceilings;

  private DiameterSearch(Survey survey) {
    this.survey = survey;
    this.ceilings = Ints.zeros(survey.network().graph().vertexCount(), "the bounds on distances");
  }

  static Optional<Diameter> find(Network network, Budget budget) {
    if (network.vertexCount() == 0) {
      return Optional.empty();
    }
    int hub = network.bestConnected();
    Survey survey = new Survey(network, hub, budget);
    if (survey.isSymmetric()) {
      undirected(survey, hub);
    } else {
      directed(survey);
    }
    return Optional.of(survey.longestPair());
  }

  private static void undirected(Survey survey, int hub) {
    Reach fromHub = survey.from(hub);
    int[] core = fromHub.ascending();
    new Squeeze(survey, core, core, new Squeeze.Center(fromHub, fromHub)).run();
    if (core.length < survey.network().vertexCount()) {
      long[] skipped = survey.network().avoidedBits();
      Bits.setAll(skipped, core);
      new DiameterSearch(survey)
          .coverAll(
              StrongComponents.sinksFirst(survey.network(), skipped, survey.budget()),
              vertex -> true);
    }
  }

  private static void directed(Survey survey) {
    Network network = survey.network();
    List<int[]> parts =
        StrongComponents.sinksFirst(network, network.avoidedBits(), survey.budget());
    int[] core = Collections.max(parts, Comparator.comparingInt(part -> part.length));
    if (core.length <= network.vertexCount() / LEAST_CORE_SHARE) {
      new DiameterSearch(survey).coverAll(parts, vertex -> true);
      return;
    }
    Squeeze.Center center = Squeeze.Center.at(core[0], survey);
    new Squeeze(survey, core, center.inward().ascending(), center).run();
    new DiameterSearch(survey)
        .coverAll(parts, vertex -> center.inward().depth(vertex) == Reach.NEVER);
    new DiameterSearch(survey.opposite())
        .coverAll(
            Views.of(parts.size(), index -> parts.get(parts.size() - 1 - index)),
            vertex -> center.outward().depth(vertex) == Reach.NEVER);
  }

  /** Covers all pairs that start in the wanted parts. A part comes after those that it reaches. */
  private void coverAll(List<int[]> parts, IntPredicate isWanted) {
    for (int[] part : parts) {
      if (isWanted.test(part[0])) {
        cover(part);
      }
    }
  }

  private void cover(int[] part) {
    long ceiling = part.length + (long) highestCeilingBeside(part);
    if (ceiling > survey.longest() && part.length > TINY) {
      new Squeeze(survey, part, part, Squeeze.Center.at(part[0], survey)).run();
      ceiling = survey.longest();
    }
    for (int vertex : part) {
      ceilings[vertex] = ceiling <= survey.longest() ? (int) ceiling : measure(vertex);
    }
  }

  /** The part's own ceilings are still 0. If it has no arcs at all, this is -1. */
  private int highestCeilingBeside(int[] part) {
    Adjacency out = survey.network().out();
    int highest = -1;
    for (int vertex : part) {
      for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
        highest = Math.max(highest, ceilings[out.targets()[arc]]);
      }
    }
    return highest;
  }

  private int measure(int vertex) {
    int before = survey.longest();
    Reach reach = survey.from(vertex);
    if (reach.greatestDepth() > before) {
      // Or else each vertex of a long chain would beat the one before it, and need a search.
      survey.opposite().from(reach.farthest());
    }
    return reach.greatestDepth();
  }
}
