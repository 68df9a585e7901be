package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The linear relaxation of an itinerary: a variable from 0 to 1 for each arc and loop. One of them
 * leaves each node, one enters it, and all places of a stop but one take their loop. It holds only
 * the arcs and the further sums that have been of use.
 */
final class ArcProgram {
  /** The most that the weights of a walk's arcs are raised in all, to break ties between pivots. */
  private static final double PERTURBATION = 0.02;

  private static final int IDLE_SOLVES_ALLOWED = 8;

  private final ArcWeights weights;
  private final int nodes;
  private final int mostRows;
  private final DualSimplex simplex;
  private final IntList arcs =
      new IntList(); // from * nodes + to, for the variables that follow the slacks
  private final BitSet hasArc = new BitSet();
  private final List<Row> equations = new ArrayList<>();
  private final Map<ArcSum, Row> rows = new LinkedHashMap<>();
  private final IntList freeRows = new IntList();
  private final SplittableRandom random = new SplittableRandom(1);

  private static final class Row {
    final int number;
    ArcSum.Range range;
    int idleSolves;

    Row(int number, ArcSum.Range range) {
      this.number = number;
      this.range = range;
    }
  }

  ArcProgram(ArcWeights weights, Budget budget) {
    PlaceList places = weights.legs().places();
    this.weights = weights;
    this.nodes = weights.nodes();
    this.mostRows = 3 * nodes + 3 * places.stops() + 400;
    this.simplex = new DualSimplex(mostRows, budget);
    BitSet all = ArcSum.nodes(0, nodes);
    for (int node = 0; node < nodes; node++) {
      BitSet one = ArcSum.nodes(node, node + 1);
      addEquation(new ArcSum(one, all, one, 1));
      addEquation(new ArcSum(all, one, one, 1));
    }
    for (int stop = 0; stop < places.stops(); stop++) {
      BitSet own = places.placesOf(stop);
      if (own.cardinality() > 1) {
        addEquation(new ArcSum(new BitSet(), new BitSet(), own, own.cardinality() - 1));
        own.stream().forEach(place -> addArc(place, place));
      }
    }
  }

  private void addEquation(ArcSum sum) {
    Row row = new Row(simplex.addRow(), new ArcSum.Range(sum, sum.most(), sum.most()));
    simplex.setRow(row.number, new IntList(), sum.most(), 0);
    equations.add(row);
  }

  private List<Row> allRows() {
    return Stream.concat(equations.stream(), rows.values().stream()).toList();
  }

  boolean hasArc(int from, int to) {
    return hasArc.get(from * nodes + to);
  }

  /** Lets the program use an arc, if that exists and it does not have it yet. */
  void addArc(int from, int to) {
    long weight = from == to ? 0 : weights.between(from, to);
    if (weight == ArcWeights.ABSENT || hasArc(from, to)) {
      return;
    }
    IntList counting = new IntList();
    for (Row row : allRows()) {
      if (row.range.sum().counts(from, to)) {
        counting.add(row.number);
      }
    }
    simplex.setBounds(
        simplex.addVariable((double) weight + random.nextDouble() * PERTURBATION / nodes, counting),
        0,
        1);
    arcs.add(from * nodes + to);
    hasArc.set(from * nodes + to);
  }

  /** Fixes at 0 the arcs that are not open, which are numbered {@code from * nodes + to}. */
  void restrictTo(BitSet open) {
    for (int index = 0; index < arcs.size(); index++) {
      simplex.setBounds(mostRows + index, 0, open.get(arcs.get(index)) ? 1 : 0);
    }
  }

  /** Adds a sum if it is new and there is room, and tells whether it did. */
  boolean add(ArcSum sum) {
    if (equations.size() + rows.size() == mostRows || rows.containsKey(sum)) {
      return false;
    }
    IntList members = new IntList();
    for (int index = 0; index < arcs.size(); index++) {
      if (sum.counts(arcs.get(index) / nodes, arcs.get(index) % nodes)) {
        members.add(mostRows + index);
      }
    }
    int number = freeRows.size() > 0 ? freeRows.removeLast() : simplex.addRow();
    simplex.setRow(number, members, sum.most(), sum.most());
    rows.put(sum, new Row(number, new ArcSum.Range(sum, 0, sum.most())));
    return true;
  }

  /** The sums that it has besides its equations. */
  List<ArcSum> sums() {
    return List.copyOf(rows.keySet());
  }

  /** Holds the program to these ranges and no others, as far as it has room for them. */
  void keepTo(Map<ArcSum, ArcSum.Range> ranges) {
    ranges.keySet().forEach(this::add);
    rows.forEach((sum, row) -> {
      row.range = ranges.getOrDefault(sum, new ArcSum.Range(sum, 0, sum.most()));
      simplex.setBounds(row.number, sum.most() - row.range.most(), sum.most() - row.range.least());
    });
  }

  /** Solves it, unless it turns out to have no solution within {@code heaviest}. */
  boolean solve(long heaviest) {
    boolean isSolved = simplex.solve((double) heaviest + 0.5);
    if (isSolved) {
      rows.values().removeIf(this::retire);
    }
    return isSolved;
  }

  private boolean retire(Row row) {
    boolean isFree = row.range.least() == 0 && row.range.most() == row.range.sum().most();
    row.idleSolves = isFree && simplex.isIdle(row.number) ? row.idleSolves + 1 : 0;
    if (row.idleSolves <= IDLE_SOLVES_ALLOWED) {
      return false;
    }
    simplex.setRow(row.number, new IntList(), 0, 0);
    freeRows.add(row.number);
    return true;
  }

  /** The solution, with its loops. */
  List<FractionalEdge> support() {
    List<FractionalEdge> support = new ArrayList<>();
    for (int index = 0; index < arcs.size(); index++) {
      double value = simplex.value(mostRows + index);
      if (value > FractionalEdge.TOLERANCE) {
        support.add(new FractionalEdge(arcs.get(index) / nodes, arcs.get(index) % nodes, value));
      }
    }
    return support;
  }

  /** What the present duals prove about walks that take only open arcs. */
  ArcCertificate certificate(BitSet open) {
    ArcCertificate certificate = new ArcCertificate(weights, open);
    for (Row row : allRows()) {
      certificate.add(row.range, simplex.dual(row.number));
    }
    return certificate;
  }
}
