package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The best itinerary where legs differ by direction or stops have several places, which is the
 * asymmetric generalized traveling salesman problem. It takes the course of {@link BranchAndCut},
 * with a variable for each arc: {@link ArcProgram} bounds a branch, {@link EntryCuts} and missing
 * arcs tighten it, {@link RuinAndRecreate} rounds its solution, and {@link ArcBranching} splits it.
 */
final class DirectedBranchAndCut {
  /** The program's dense inverse would take over 300 MB with more places. */
  private static final int MOST_NODES = 1500;

  private static final int FIRST_ROUNDS_A_STOP = 60;
  private static final int FIRST_ARCS_A_NODE = 3;
  private static final long SPARE_BYTES = 16 << 20;

  private final ArcWeights weights;
  private final PlaceList places;
  private final int nodes;
  private final BestWalk best;
  private final RuinAndRecreate localSearch;
  private final ArcProgram program;
  private final ArcBranching branching;
  private final Budget budget;
  private final Queue<ArcBranch> branches = new PriorityQueue<>();

  /** The arcs that a walk worth finding may take, numbered {@code from * nodes + to}. */
  private BitSet open = new BitSet();

  /** The last certificate of the first branch, which holds for all. */
  private @Nullable ArcCertificate root;

  private DirectedBranchAndCut(
      ArcWeights weights, BestWalk best, RuinAndRecreate localSearch, Budget budget) {
    this.weights = weights;
    this.places = weights.legs().places();
    this.nodes = weights.nodes();
    this.best = best;
    this.localSearch = localSearch;
    this.budget = budget;
    this.program = new ArcProgram(weights, budget);
    this.branching = new ArcBranching(program, weights);
  }

  /** Gives {@code best} a good walk and a first bound. */
  static RuinAndRecreate guess(ArcWeights weights, BestWalk best, Budget budget) {
    best.raiseBound(firstBound(weights));
    RuinAndRecreate localSearch = new RuinAndRecreate(weights, best, budget);
    localSearch.improve(best.order(), FIRST_ROUNDS_A_STOP * weights.legs().places().stops());
    return localSearch;
  }

  /** Settles {@code best}, or throws {@link LimitException}. */
  static void search(ArcWeights weights, BestWalk best, Budget budget) {
    RuinAndRecreate localSearch = guess(weights, best, budget);
    if (best.isSettled()) {
      return;
    }
    if (weights.nodes() > MOST_NODES) {
      throw new LimitException(
          "the stops can be visited from "
              + (weights.nodes() - 1)
              + " cells, and a proof takes fewer than "
              + MOST_NODES
              + "; split them into several walks");
    }
    new DirectedBranchAndCut(weights, best, localSearch, budget).prove();
  }

  /** Each stop is entered once. */
  private static long firstBound(ArcWeights weights) {
    PlaceList places = weights.legs().places();
    long bound = 0;
    for (int stop = 0; stop < places.stops(); stop++) {
      long least = ArcWeights.ABSENT;
      for (int from = 0; from < places.nodes(); from++) {
        for (int to = places.first(stop); to < places.first(stop + 1); to++) {
          least = Math.min(least, weights.between(from, to));
        }
      }
      bound = Length.add(bound, least);
    }
    return bound;
  }

  private void prove() {
    for (int node = 0; node < nodes; node++) {
      addFirstArcs(node);
    }
    int at = Legs.START;
    for (int place : best.order()) {
      program.addArc(at, place);
      at = place;
    }
    program.addArc(at, Legs.START);
    branches.add(new ArcBranch(Map.of(), 0));
    for (long heaviest = Long.MAX_VALUE; !best.isSettled(); ) {
      Memory.reserve(SPARE_BYTES, "the list of branches to search");
      if (root != null && best.heaviestWanted() < heaviest) {
        heaviest = best.heaviestWanted();
        open = root.arcsWithin(heaviest);
        program.restrictTo(open);
      }
      explore(branches.remove());
      best.raiseBound(leastWaitingBound());
    }
  }

  private void addFirstArcs(int from) {
    IntStream.range(0, nodes)
        .filter(to ->
            from == to ? program.hasArc(from, to) : weights.between(from, to) != ArcWeights.ABSENT)
        .forEach(to -> open.set(from * nodes + to));
    IntStream.range(0, nodes)
        .boxed()
        .sorted(Comparator.comparingLong(to -> weights.between(from, to)))
        .limit(FIRST_ARCS_A_NODE)
        .filter(to -> to != from)
        .forEach(to -> program.addArc(from, to));
  }

  private long leastWaitingBound() {
    return branches.isEmpty() ? Long.MAX_VALUE : branches.element().lowerBound();
  }

  private void explore(ArcBranch branch) {
    program.keepTo(branch.ranges());
    long bound = tighten(branch);
    if (bound <= best.heaviestWanted()) {
      localSearch.improve(
          roundOff(program.support()), places.stops() / (branch.ranges().isEmpty() ? 1 : 4));
    }
    if (bound <= best.heaviestWanted()) {
      List<ArcSum.Range> halves = branching.choose(branch);
      for (ArcSum.Range half : halves.isEmpty() ? splitAtNextArc(branch) : halves) {
        branches.add(branch.narrowedTo(half, bound));
      }
    }
  }

  /** Adds arcs and cuts until neither helps, and gives the bound that is proved. */
  private long tighten(ArcBranch branch) {
    long bound = branch.lowerBound();
    while (true) {
      budget.spend(1);
      boolean isSolved = program.solve(best.heaviestWanted());
      ArcCertificate certificate = program.certificate(open);
      root = branch.ranges().isEmpty() ? certificate : root;
      bound = Math.max(bound, certificate.bound());
      best.raiseBound(Math.min(bound, leastWaitingBound()));
      if (bound > best.heaviestWanted()
          || !(addCheapestArcs(certificate) || (isSolved && addCuts()))) {
        return bound;
      }
    }
  }

  /** Of the missing arcs that would lighten the solution, adds the best from each node. */
  private boolean addCheapestArcs(ArcCertificate certificate) {
    boolean isAnyMissing = false;
    for (int from = 0; from < nodes; from++) {
      double least = -0.05 / nodes;
      int cheapest = from;
      for (int to = 0; to < nodes; to++) {
        int arc = from * nodes + to;
        if (certificate.reducedCost(arc) < least && open.get(arc) && !program.hasArc(from, to)) {
          least = certificate.reducedCost(arc);
          cheapest = to;
        }
      }
      if (cheapest != from) {
        program.addArc(from, cheapest);
        isAnyMissing = true;
      }
    }
    return isAnyMissing;
  }

  private boolean addCuts() {
    boolean isAnyNew = false;
    for (ArcSum cut : EntryCuts.find(places, program.support())) {
      isAnyNew |= program.add(cut);
    }
    return isAnyNew;
  }

  /** Follows the solution's fullest arcs from the start, for as long as they lead to a new stop. */
  private List<Integer> roundOff(List<FractionalEdge> support) {
    support.sort((one, other) -> Double.compare(other.value(), one.value()));
    List<Integer> order = new ArrayList<>();
    BitSet visited = new BitSet();
    for (int index = 0, at = Legs.START; index < support.size(); index++) {
      FractionalEdge used = support.get(index);
      if (used.from() == at && used.to() != Legs.START && !visited.get(places.stopOf(used.to()))) {
        at = used.to();
        order.add(at);
        visited.set(places.stopOf(at));
        index = -1;
      }
    }
    return order;
  }

  /**
   * For a branch whose solution is whole, and whose bound still leaves room for a better walk. It
   * follows the arcs that the branch takes from the start, and splits on the next one. A branch
   * that takes a whole walk holds no other, and needs no split.
   */
  private List<ArcSum.Range> splitAtNextArc(ArcBranch branch) {
    Set<Integer> solution = new HashSet<>();
    program.support().forEach(used -> solution.add(used.from() * nodes + used.to()));
    List<Integer> order = new ArrayList<>();
    BitSet left = ArcSum.nodes(1, nodes);
    for (int at = Legs.START; !left.isEmpty(); ) {
      int from = at;
      Optional<Integer> next =
          left.stream()
              .filter(to ->
                  open.get(from * nodes + to) && branch.rangeOf(ArcSum.of(from, to)).most() == 1)
              .boxed()
              .max(
                  Comparator.comparingInt(to ->
                      2 * branch.rangeOf(ArcSum.of(from, to)).least()
                          + (solution.contains(from * nodes + to) ? 1 : 0)));
      if (next.isEmpty()) {
        return List.of();
      }
      at = next.get();
      if (branch.rangeOf(ArcSum.of(from, at)).least() == 0) {
        return branch.halves(ArcSum.of(from, at), 0);
      }
      order.add(at);
      left.andNot(places.placesOf(places.stopOf(at)));
    }
    best.offer(order);
    return List.of();
  }
}
