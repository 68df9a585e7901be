package dev.breadth.cleaner.tour;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The linear relaxation of a tour: a variable from 0 to 1 for each edge, edges that add up to 2 at
 * each node, and cuts. It holds only the edges and cuts that have been of use; row {@code n} is for
 * node {@code n}.
 */
final class Relaxation {
  /** The most that the costs of a tour's edges are raised in all, to break ties between pivots. */
  private static final double PERTURBATION = 0.02;

  private static final int IDLE_SOLVES_ALLOWED = 8;
  private static final double LEAST_FRACTIONALITY = 0.15;
  private static final int PROBE_PIVOTS = 24;

  private final Legs legs;
  private final int nodes;
  private final int mostRows;
  private final DualSimplex simplex;
  private final IntList edges = new IntList(); // the variables that follow the slacks
  private final IntList[] neighbors; // by node: the greater ends of its edges
  private final int[][] variables; // by the ends of an edge; 0 if it has none
  private final Map<Cut, CutRow> cuts = new LinkedHashMap<>();
  private final IntList freeRows = new IntList();
  private final SplittableRandom random = new SplittableRandom(1);

  private static final class CutRow {
    final int row;
    int idleSolves;
    int leastSlack;
    int mostSlack;
    boolean isDecided;

    CutRow(int row, int mostSlack) {
      this.mostSlack = mostSlack;
      this.row = row;
    }
  }

  Relaxation(Legs legs, Budget budget) {
    this.legs = legs;
    this.nodes = legs.nodes();
    this.mostRows = 2 * nodes + 400;
    this.simplex = new DualSimplex(mostRows, budget);
    this.neighbors = new IntList[nodes];
    this.variables = new int[nodes][nodes];
    for (int node = 0; node < nodes; node++) {
      neighbors[node] = new IntList();
      simplex.setRow(simplex.addRow(), new IntList(), 2, 0);
    }
  }

  boolean has(int edge) {
    return variableOf(edge) != 0;
  }

  /** Lets the program use an edge, if it does not have it yet. */
  void add(int edge) {
    if (has(edge)) {
      return;
    }
    int from = Edge.from(edge);
    int to = Edge.to(edge);
    IntList rows = new IntList();
    rows.add(from);
    rows.add(to);
    cuts.forEach((cut, place) -> {
      for (BitSet set : cut.sets()) {
        if (set.get(from) && set.get(to)) {
          rows.add(place.row);
        }
      }
    });
    double cost = legs.between(from, to) + random.nextDouble() * PERTURBATION / nodes;
    variables[from][to] = simplex.addVariable(cost, rows);
    edges.add(edge);
    neighbors[from].add(to);
    simplex.setBounds(variables[from][to], 0, 1);
  }

  /** Adds those of these cuts that are new and have room, and tells whether there were any. */
  boolean addAll(Collection<Cut> found) {
    int before = cuts.size();
    for (Cut cut : found) {
      if (nodes + cuts.size() < mostRows && !cuts.containsKey(cut)) {
        int row = freeRows.size() > 0 ? freeRows.removeLast() : simplex.addRow();
        simplex.setRow(row, membersOf(cut), cut.limit(), cut.limit());
        cuts.put(cut, new CutRow(row, cut.limit()));
      }
    }
    return cuts.size() > before;
  }

  private IntList membersOf(Cut cut) {
    IntList members = new IntList();
    for (BitSet set : cut.sets()) {
      for (int from = set.nextSetBit(0); from >= 0; from = set.nextSetBit(from + 1)) {
        for (int index = 0; index < neighbors[from].size(); index++) {
          if (set.get(neighbors[from].get(index))) {
            members.add(variables[from][neighbors[from].get(index)]);
          }
        }
      }
    }
    return members;
  }

  /** Fixes the edges {@code taken} at 1, and all others that are not {@code open} at 0. */
  void restrictTo(int[] open, int[] taken) {
    BitSet allowed = new BitSet();
    for (int edge : open) {
      allowed.set(variableOf(edge));
    }
    BitSet required = new BitSet();
    for (int edge : taken) {
      add(edge);
      required.set(variableOf(edge));
    }
    for (int variable = mostRows; variable < mostRows + edges.size(); variable++) {
      int lower = required.get(variable) ? 1 : 0;
      simplex.setBounds(variable, lower, allowed.get(variable) ? 1 : lower);
    }
  }

  /** Solves it, unless it turns out to have no solution within {@code longest}. */
  boolean solve(long longest) {
    boolean isSolved = simplex.solve(cutoff(longest));
    if (isSolved) {
      cuts.values().removeIf(this::retire);
    }
    return isSolved;
  }

  private boolean retire(CutRow place) {
    place.idleSolves = simplex.isIdle(place.row) && !place.isDecided ? place.idleSolves + 1 : 0;
    if (place.idleSolves <= IDLE_SOLVES_ALLOWED) {
      return false;
    }
    simplex.setRow(place.row, new IntList(), 0, 0);
    freeRows.add(place.row);
    return true;
  }

  double length() {
    return simplex.objective();
  }

  /** An estimate of how much longer the solution gets if an edge is taken, or excluded. */
  double costOfFixing(int edge, boolean isTaken, long longest) {
    return costOfBounds(variableOf(edge), isTaken ? 1 : 0, isTaken ? 1 : 0, longest);
  }

  /** The same for a constraint that {@link #fractionalSets} named. */
  double costOf(EntryConstraint entry, long longest) {
    return costOfBounds(rowOf(entry).row, entry.leastSlack(), entry.mostSlack(), longest);
  }

  private double costOfBounds(int variable, int lower, int upper, long longest) {
    double reached = simplex.probe(variable, lower, upper, PROBE_PIVOTS, cutoff(longest));
    return Math.min(reached, cutoff(longest)) - length();
  }

  /** Sets to branch on, as subtour cuts: those that the solution enters closest to 1.5 times. */
  List<Cut> fractionalSets(List<FractionalEdge> support, int most) {
    Map<Cut, Double> scores = new LinkedHashMap<>();
    for (Cut cut : cuts.keySet()) {
      Cut subtour = Cut.subtour(cut.sets().getFirst(), nodes);
      double slack = subtour.slackIn(support);
      if (subtour.limit() > 1 && Math.min(slack, 1 - slack) > LEAST_FRACTIONALITY) {
        scores.put(subtour, Math.min(slack, 1 - slack) * Math.sqrt(subtour.limit()));
      }
    }
    List<Cut> sets = new ArrayList<>(scores.keySet());
    sets.sort(Collections.reverseOrder(Comparator.comparing(scores::get)));
    sets = sets.subList(0, Math.min(most, sets.size()));
    addAll(sets);
    sets.retainAll(cuts.keySet());
    return sets;
  }

  /** Holds the program to these constraints and no others, as far as it has room for them. */
  void keepTo(List<EntryConstraint> constraints) {
    addAll(Views.map(constraints, EntryConstraint::subtour));
    cuts.forEach((cut, place) -> setSlack(place, 0, cut.limit(), /* isDecided= */ false));
    for (EntryConstraint entry : constraints) {
      if (cuts.containsKey(entry.subtour())) {
        setSlack(rowOf(entry), entry.leastSlack(), entry.mostSlack(), /* isDecided= */ true);
      }
    }
  }

  private void setSlack(CutRow place, int least, int most, boolean isDecided) {
    place.leastSlack = least;
    place.mostSlack = most;
    place.isDecided = isDecided;
    simplex.setBounds(place.row, least, most);
  }

  private CutRow rowOf(EntryConstraint entry) {
    return requireNonNull(cuts.get(entry.subtour()));
  }

  private static double cutoff(long longest) {
    return longest + 3 * PERTURBATION;
  }

  /** The solution. */
  List<FractionalEdge> support() {
    List<FractionalEdge> support = new ArrayList<>();
    for (int index = 0; index < edges.size(); index++) {
      double value = simplex.value(mostRows + index);
      if (value > FractionalEdge.TOLERANCE) {
        support.add(
            new FractionalEdge(Edge.from(edges.get(index)), Edge.to(edges.get(index)), value));
      }
    }
    return support;
  }

  /** What the present duals prove. */
  Certificate certificate() {
    Certificate certificate = new Certificate(legs, simplex::dual);
    cuts.forEach((cut, place) ->
        certificate.add(cut, place.leastSlack, place.mostSlack, simplex.dual(place.row)));
    return certificate;
  }

  private int variableOf(int edge) {
    return variables[Edge.from(edge)][Edge.to(edge)];
  }
}
