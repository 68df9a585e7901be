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
 * then guides a local search for a better tour, and the branch is split on a doubtful edge or set.
 * The branch with the least bound goes next. Effort is counted and never timed, so the result is
 * always the same.
 */
final class BranchAndCut {
  private static final int NEIGHBORS = 8;
  private static final int FIRST_EDGES_A_NODE = 4;
  private static final int SLOW_ROUNDS_ALLOWED = 3;
  private static final int NODES_A_KICK = 4;
  private static final double SLOW_GAIN = 0.03;
  private static final long SPARE_BYTES = 16 << 20;

  private final Legs legs;
  private final Standing standing;
  private final LocalSearch localSearch;
  private final Relaxation relaxation;
  private final Queue<Branch> branches = new PriorityQueue<>();
  private int[] open = {}; // the edges still in question in the present branch

  private BranchAndCut(Legs legs, Standing standing, LocalSearch localSearch, Budget budget) {
    this.legs = legs;
    this.standing = standing;
    this.localSearch = localSearch;
    this.relaxation = new Relaxation(legs, budget);
  }

  /** There must be at least five stops. */
  static Tour search(Legs legs, Budget budget) {
    int[][] nearest = legs.nearest(NEIGHBORS);
    Ring ring = new Fragments(legs).toRing();
    Standing standing = new Standing(legs, ring, budget);
    standing.raiseBound(firstBound(legs, nearest));
    try {
      LocalSearch localSearch = new LocalSearch(legs, nearest, standing, budget);
      localSearch.improve(ring, legs.nodes() * legs.nodes() / 50);
      if (!standing.isSettled()) {
        new BranchAndCut(legs, standing, localSearch, budget).prove(ring, nearest);
      }
      return standing.tour(Optional.empty());
    } catch (LimitException limit) {
      return standing.tour(Optional.of(limit));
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

  private void prove(Ring first, int[][] nearest) {
    for (int node = 0; node < legs.nodes(); node++) {
      relaxation.add(Edge.of(node, first.after(node, 1)));
      for (int rank = 0; rank < FIRST_EDGES_A_NODE; rank++) {
        relaxation.add(Edge.of(node, nearest[node][rank]));
      }
    }
    branches.add(Branch.ofAllTours(legs));
    while (!standing.isSettled()) {
      Memory.reserve(SPARE_BYTES, "the list of branches to search");
      explore(branches.remove());
      standing.raiseBound(leastWaitingBound());
    }
  }

  private long leastWaitingBound() {
    return branches.isEmpty() ? Long.MAX_VALUE : branches.element().lowerBound();
  }

  private void explore(Branch branch) {
    open = branch.openEdges();
    relaxation.restrictTo(open, branch.takenEdges());
    relaxation.keepTo(branch.borders());
    tighten(branch);
    if (isWorthwhile(branch)) {
      List<Share> shares = relaxation.shares();
      localSearch.improve(roundOff(shares), legs.nodes() / NODES_A_KICK);
      if (isWorthwhile(branch)) {
        branches.addAll(split(branch, shares));
      }
    }
  }

  private boolean isWorthwhile(Branch branch) {
    return branch.lowerBound() <= standing.longestWanted();
  }

  private void tighten(Branch branch) {
    double lengthBefore = 0;
    for (int slowRounds = 0; ; ) {
      boolean isSolved = relaxation.solve(branch.roundDown(standing.longestWanted()));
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
    ShrunkTour solution = ShrunkTour.of(legs.nodes(), relaxation.shares());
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
    standing.raiseBound(Math.min(branch.lowerBound(), leastWaitingBound()));
    if (!isWorthwhile(branch)) {
      return false;
    }
    boolean hasNewEdges = addCheapestEdges(costs);
    long room = branch.roundDown(standing.longestWanted()) * Certificate.UNIT - bound;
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

  private Ring roundOff(List<Share> shares) {
    shares.sort((one, other) -> Double.compare(other.amount(), one.amount()));
    Fragments fragments = new Fragments(legs);
    shares.forEach(share -> fragments.offer(share.from(), share.to()));
    return fragments.toRing();
  }

  private List<Branch> split(Branch branch, List<Share> shares) {
    List<Branch> parts = branch.knowsParity() ? List.of() : Chessboard.split(legs, branch, open);
    if (!parts.isEmpty()) {
      return parts;
    }
    if (open.length == 0) {
      offerTakenEdges(branch);
      return List.of();
    }
    return new Fork(relaxation, branch, open, standing.longestWanted()).choose(legs, shares);
  }

  /** With no edge in question, a branch holds one tour at most. */
  private void offerTakenEdges(Branch branch) {
    Fragments fragments = new Fragments(legs);
    for (int edge : branch.takenEdges()) {
      fragments.offer(Edge.from(edge), Edge.to(edge));
    }
    standing.offer(fragments.toRing());
  }
}
