package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * The shortest order of many stops, by branch and cut (Padberg and Rinaldi, 1991).
 *
 * <p>A linear program bounds the tours of a branch from below. Cuts that its solution violates
 * tighten it, and edges with a negative reduced cost join it, until neither helps. The solution
 * then guides a local search for a better tour, and the branch is split on a fractional edge or
 * set. The branch with the least bound goes next. Effort is counted and never timed, so the result
 * is always the same.
 */
final class BranchAndCut {
  private static final int NEIGHBORS = 8;
  private static final int FIRST_EDGES_A_NODE = 4;
  private static final int SLOW_ROUNDS_ALLOWED = 3;
  private static final int NODES_A_KICK = 4;
  private static final double SLOW_GAIN = 0.03;
  private static final long SPARE_BYTES = 16 << 20;

  private final Legs legs;
  private final Incumbent incumbent;
  private final LocalSearch localSearch;
  private final Relaxation relaxation;
  private final Queue<Branch> branches = new PriorityQueue<>();
  private int[] open = {}; // the edges still in question in the present branch

  private BranchAndCut(Legs legs, Incumbent incumbent, LocalSearch localSearch, Budget budget) {
    this.legs = legs;
    this.incumbent = incumbent;
    this.localSearch = localSearch;
    this.relaxation = new Relaxation(legs, budget);
  }

  /** There must be at least five stops. */
  static Tour search(Legs legs, Budget budget) {
    int[][] nearest = legs.nearest(NEIGHBORS);
    ArrayTour tour = new Fragments(legs).toTour();
    Incumbent incumbent = new Incumbent(legs, tour, budget);
    incumbent.raiseBound(firstBound(legs, nearest));
    try {
      LocalSearch localSearch = new LocalSearch(legs, nearest, incumbent, budget);
      localSearch.improve(tour, legs.nodes() * legs.nodes() / 50);
      if (!incumbent.isSettled()) {
        new BranchAndCut(legs, incumbent, localSearch, budget).prove(tour, nearest);
      }
      return incumbent.tour(Optional.empty());
    } catch (LimitException limit) {
      return incumbent.tour(Optional.of(limit));
    }
  }

  /** Each stop is reached from the start or another stop. */
  private static long firstBound(Legs legs, int[][] nearest) {
    long bound = 0;
    for (int stop = 1; stop <= legs.stops(); stop++) {
      bound += legs.between(stop, nearest[stop][nearest[stop][0] == legs.end() ? 1 : 0]);
    }
    return bound;
  }

  private void prove(ArrayTour first, int[][] nearest) {
    for (int node = 0; node < legs.nodes(); node++) {
      relaxation.add(Edge.of(node, first.after(node, 1)));
      for (int rank = 0; rank < FIRST_EDGES_A_NODE; rank++) {
        relaxation.add(Edge.of(node, nearest[node][rank]));
      }
    }
    branches.add(Branch.ofAllTours(legs));
    while (!incumbent.isSettled()) {
      Memory.reserve(SPARE_BYTES, "the list of branches to search");
      explore(branches.remove());
      incumbent.raiseBound(leastWaitingBound());
    }
  }

  private long leastWaitingBound() {
    return branches.isEmpty() ? Long.MAX_VALUE : branches.element().lowerBound();
  }

  private void explore(Branch branch) {
    open = branch.openEdges();
    relaxation.restrictTo(open, branch.takenEdges());
    relaxation.keepTo(branch.constraints());
    tighten(branch);
    if (isWorthwhile(branch)) {
      List<FractionalEdge> support = relaxation.support();
      localSearch.improve(roundOff(support), legs.nodes() / NODES_A_KICK);
      if (isWorthwhile(branch)) {
        branches.addAll(split(branch, support));
      }
    }
  }

  private boolean isWorthwhile(Branch branch) {
    return branch.lowerBound() <= incumbent.longestWanted();
  }

  private void tighten(Branch branch) {
    double lengthBefore = 0;
    for (int slowRounds = 0; ; ) {
      boolean isSolved = relaxation.solve(branch.roundDown(incumbent.longestWanted()));
      boolean hasNewEdges = price(branch);
      if (!isWorthwhile(branch) || !(isSolved || hasNewEdges)) {
        return;
      }
      if (!hasNewEdges) {
        slowRounds = relaxation.length() < lengthBefore + SLOW_GAIN ? slowRounds + 1 : 0;
        lengthBefore = relaxation.length();
        if (!addCuts(/* wantsCombs= */ slowRounds < SLOW_ROUNDS_ALLOWED)) {
          return;
        }
      }
    }
  }

  private boolean addCuts(boolean wantsCombs) {
    SupportGraph solution = SupportGraph.of(legs.nodes(), relaxation.support());
    Set<Cut> cuts = new LinkedHashSet<>();
    Subtours.find(solution, cuts);
    if (cuts.isEmpty() && wantsCombs) {
      Combs.find(solution, cuts);
    }
    return relaxation.addAll(cuts);
  }

  /**
   * Proves a bound, drops the edges that no tour worth finding can take, and tells whether it gave
   * the program any that it lacked.
   */
  private boolean price(Branch branch) {
    Certificate certificate = relaxation.certificate();
    long[] costs = certificate.reducedCosts(open);
    long bound = certificate.bound(branch.takenEdges(), costs);
    branch.raiseBound(-Math.floorDiv(-bound, Certificate.UNIT));
    incumbent.raiseBound(Math.min(branch.lowerBound(), leastWaitingBound()));
    if (!isWorthwhile(branch)) {
      return false;
    }
    boolean hasNewEdges = addCheapestEdges(costs);
    long room = branch.roundDown(incumbent.longestWanted()) * Certificate.UNIT - bound;
    int kept = 0;
    for (int index = 0; index < open.length; index++) {
      open[kept] = open[index];
      kept += costs[index] <= room ? 1 : 0;
    }
    open = kept < open.length ? Arrays.copyOf(open, kept) : open;
    return hasNewEdges;
  }

  /** Of the missing edges that would shorten the solution, adds the best at each node. */
  private boolean addCheapestEdges(long[] costs) {
    long[] leastCosts = new long[legs.nodes()];
    int[] cheapest = new int[legs.nodes()];
    Arrays.fill(leastCosts, -Certificate.UNIT / 20 / legs.nodes());
    boolean isAnyMissing = false;
    for (int index = 0; index < open.length; index++) {
      int from = Edge.from(open[index]);
      if (costs[index] < leastCosts[from] && !relaxation.has(open[index])) {
        leastCosts[from] = costs[index];
        cheapest[from] = open[index];
        isAnyMissing = true;
      }
    }
    for (int edge : cheapest) {
      if (edge != 0) {
        relaxation.add(edge);
      }
    }
    return isAnyMissing;
  }

  private ArrayTour roundOff(List<FractionalEdge> support) {
    support.sort((one, other) -> Double.compare(other.value(), one.value()));
    Fragments fragments = new Fragments(legs);
    support.forEach(used -> fragments.offer(used.from(), used.to()));
    return fragments.toTour();
  }

  private List<Branch> split(Branch branch, List<FractionalEdge> support) {
    List<Branch> parts = branch.knowsParity() ? List.of() : Parity.split(legs, branch, open);
    if (!parts.isEmpty()) {
      return parts;
    }
    if (open.length == 0) {
      offerTakenEdges(branch);
      return List.of();
    }
    return new StrongBranching(relaxation, branch, open, incumbent.longestWanted())
        .choose(legs, support);
  }

  /** With no edge in question, a branch holds one tour at most. */
  private void offerTakenEdges(Branch branch) {
    Fragments fragments = new Fragments(legs);
    for (int edge : branch.takenEdges()) {
      fragments.offer(Edge.from(edge), Edge.to(edge));
    }
    incumbent.offer(fragments.toTour());
  }
}
