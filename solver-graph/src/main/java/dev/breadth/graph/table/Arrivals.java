package dev.breadth.graph.table;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.cost.CostQueue;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.memo.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Searches along rows that follow one another in time.
 *
 * <p>A route with more hops may reach a vertex earlier, and so go on where the shortest cannot. So
 * the search keeps <em>labels</em>, each a way to arrive at a vertex, and takes them in the order
 * of cost and hops. A label matters only if it arrives earlier than all before it. It then follows
 * just the arcs that those came too late for, so each arc is followed once (compare Wu and others,
 * "Path problems in temporal graphs", 2014).
 *
 * <p>One of these serves search after search, and clears only what the last one touched.
 */
public final class Arrivals {
  private static final int NONE = -1;
  private static final int NEVER = Integer.MAX_VALUE;
  private static final int LABELS_A_PAYMENT = 256;

  private final RowIndex index;

  /**
   * For each vertex, the earliest time of a label that counts. Nothing arrives before that of a
   * start or an avoided vertex.
   */
  private final int[] earliest;

  /** For each vertex, how many of its latest arcs have been followed. */
  private final int[] followed;

  /** For each vertex, its latest label while hops are counted, and its best while costs are. */
  private final int[] labelOf;

  /** For each label, its arc, or the complement of a start; and the label before it. */
  private final IntList arcs = new IntList();

  private final IntList parents = new IntList();
  private long[] costs = {};

  /** The best label of each vertex, in the order reached, and its hops. */
  private final IntList best = new IntList();

  private final IntList hops = new IntList();
  private int[] avoided = {};

  /** What a search is asked. The starts are distinct and not avoided, and the targets ascend. */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared.
  public record Ends(int[] starts, int[] targets, int[] avoided) {}

  private Arrivals(RowIndex index, int vertices) {
    Memory.reserve(12L * vertices, "a search in time order");
    this.index = index;
    this.earliest = new int[vertices];
    this.followed = new int[vertices];
    this.labelOf = new int[vertices];
    Arrays.fill(earliest, NEVER);
    Arrays.fill(labelOf, NONE);
  }

  private record Spare(Pool<Arrivals> pool) {}

  /**
   * Searches until the nearest targets are settled, or else to the end, and lends the result to
   * {@code reader}.
   */
  public static <T> T search(
      Graph graph, RowIndex index, Ends ends, Budget budget, Function<Arrivals, T> reader) {
    return graph
        .derived(
            index,
            Spare.class,
            () -> new Spare(new Pool<>(() -> new Arrivals(index, graph.vertexCount()))))
        .pool()
        .use(search -> {
          search.begin(ends);
          if (index.table.costs().isPresent()) {
            search.byCosts(index.table.costs().get(), ends.targets(), budget);
          } else {
            search.byHops(ends.targets(), budget);
          }
          return reader.apply(search);
        });
  }

  private void begin(Ends ends) {
    for (int at = 0; at < best.size(); at++) {
      forget(vertex(at));
    }
    Arrays.stream(avoided).forEach(this::forget);
    List.of(arcs, parents, best, hops).forEach(IntList::clear);
    avoided = ends.avoided();
    Arrays.stream(avoided).forEach(vertex -> earliest[vertex] = 0);
    Arrays.stream(ends.starts()).forEach(start -> addLabel(~start, NONE));
  }

  private void forget(int vertex) {
    earliest[vertex] = NEVER;
    followed[vertex] = 0;
    labelOf[vertex] = NONE;
  }

  private int addLabel(int arc, int parent) {
    arcs.add(arc);
    parents.add(parent);
    return arcs.size() - 1;
  }

  private int vertexOf(int label) {
    return arcs.get(label) < 0 ? ~arcs.get(label) : index.target(arcs.get(label));
  }

  private int timeOf(int label) {
    return arcs.get(label) < 0 ? 0 : index.time(arcs.get(label));
  }

  private void reach(int vertex, int label, int depth) {
    labelOf[vertex] = label;
    best.add(label);
    hops.add(depth);
  }

  /**
   * The first arc of a vertex that leaves at this time or later, among those not yet followed,
   * which end at {@code end}.
   */
  private int firstArc(int vertex, int time, int end) {
    int begin = end;
    while (begin > index.offsets[vertex] && index.time(begin - 1) >= time) {
      begin--;
    }
    followed[vertex] += end - begin;
    return begin;
  }

  /**
   * Goes layer by layer. A vertex has at most one label in each, which an earlier arrival replaces.
   */
  private void byHops(int[] targets, Budget budget) {
    for (int label = 0; label < arcs.size(); label++) {
      earliest[vertexOf(label)] = 0;
      reach(vertexOf(label), label, 0);
    }
    budget.spend(best.size());
    IntList vertices = new IntList();
    IntList times = new IntList();
    for (int depth = 0, begin = 0, checked = 0;
        begin < arcs.size() && depth < budget.maxDepth();
        depth++) {
      for (; targets.length > 0 && checked < best.size(); checked++) {
        if (Arrays.binarySearch(targets, vertex(checked)) >= 0) {
          return;
        }
      }
      int end = arcs.size();
      // These are fetched first, so that their cache misses overlap.
      vertices.clear();
      times.clear();
      for (int label = begin; label < end; label++) {
        vertices.add(vertexOf(label));
        times.add(timeOf(label));
      }
      for (int label = begin, paid = best.size(); label < end; label++) {
        extend(label, vertices.get(label - begin), times.get(label - begin), end, depth + 1);
        if (label % LABELS_A_PAYMENT == 0 || label == end - 1) {
          budget.spend(best.size() - paid);
          paid = best.size();
        }
      }
      begin = end;
    }
  }

  private void extend(int label, int vertex, int time, int nextLayer, int depth) {
    int end = index.offsets[vertex + 1] - followed[vertex];
    for (int arc = firstArc(vertex, time, end); arc < end; arc++) {
      int target = index.target(arc);
      if (index.time(arc) >= earliest[target]) {
        continue;
      }
      if (earliest[target] == NEVER) {
        reach(target, addLabel(arc, label), depth);
      } else if (labelOf[target] < nextLayer) {
        labelOf[target] = addLabel(arc, label);
      } else {
        arcs.array()[labelOf[target]] = arc;
        parents.array()[labelOf[target]] = label;
      }
      earliest[target] = index.time(arc);
    }
  }

  /**
   * Dijkstra's algorithm over labels. Here {@code labelOf} gives a vertex's place among the best
   * labels.
   */
  private void byCosts(ArcCosts prices, int[] targets, Budget budget) {
    long bound = LabelingSearch.bound(prices.unit(), budget);
    costs = new long[Math.max(1, arcs.size())];
    CostQueue queue = new CostQueue();
    for (int label = 0; label < arcs.size(); label++) {
      queue.add(label, 0, 0);
    }
    for (int found = NONE; !queue.isEmpty(); ) {
      long cost = queue.leastCost();
      int depth = queue.leastRank();
      if (found != NONE && !ties(found, cost, depth)) {
        return;
      }
      if (cost > prices.unit().most()) {
        throw new LimitException("a sum of costs is too large to be exact; use smaller costs");
      }
      int label = queue.take();
      int vertex = vertexOf(label);
      if (timeOf(label) < earliest[vertex]) {
        settle(label, vertex, depth, budget);
        found = Arrays.binarySearch(targets, vertex) >= 0 ? labelOf[vertex] : found;
        int end = index.offsets[vertex + 1] - followed[vertex];
        for (int arc = firstArc(vertex, timeOf(label), end); arc < end; arc++) {
          long sum = cost + prices.units().get(index.row(arc));
          if (index.time(arc) < earliest[index.target(arc)] && sum <= bound) {
            queue.add(addLabel(arc, label, sum), sum, depth + 1);
          }
        }
      }
    }
  }

  private int addLabel(int arc, int parent, long cost) {
    if (arcs.size() == costs.length) {
      costs = Arrays.copyOf(costs, StateTables.doubled(costs.length, Long.BYTES));
    }
    costs[arcs.size()] = cost;
    return addLabel(arc, parent);
  }

  private void settle(int label, int vertex, int depth, Budget budget) {
    earliest[vertex] = timeOf(label);
    budget.spend(labelOf[vertex] == NONE ? 1 : 0);
    if (labelOf[vertex] == NONE) {
      reach(vertex, label, depth);
      labelOf[vertex] = best.size() - 1;
    } else if (ties(labelOf[vertex], costs[label], depth)) {
      best.array()[labelOf[vertex]] = label;
    }
  }

  private boolean ties(int reached, long cost, int depth) {
    return measure(reached) == cost && hops(reached) == depth;
  }

  /** How many vertices were reached. The methods below number them from 0, nearest first. */
  public int size() {
    return best.size();
  }

  public int vertex(int reached) {
    return vertexOf(best.get(reached));
  }

  public int hops(int reached) {
    return hops.get(reached);
  }

  /** The cost in units, or else the hops. */
  public long measure(int reached) {
    return index.table.costs().isPresent() ? costs[best.get(reached)] : hops(reached);
  }

  /** Of the nearest targets, the one that is reached first in time. */
  public OptionalInt nearest(int[] targets) {
    int found = NONE;
    for (int at = 0; at < size() && (found == NONE || ties(found, measure(at), hops(at))); at++) {
      if (Arrays.binarySearch(targets, vertex(at)) >= 0
          && (found == NONE || timeOf(best.get(at)) < timeOf(best.get(found)))) {
        found = at;
      }
    }
    return found == NONE ? OptionalInt.empty() : OptionalInt.of(found);
  }

  /** The vertices of the route to one that was reached. */
  public List<Integer> route(int reached) {
    return along(reached, hops(reached) + 1, this::vertexOf);
  }

  /** The row of each move of that route. */
  public List<Integer> rows(int reached) {
    return along(reached, hops(reached), label -> index.row(arcs.get(label)));
  }

  private List<Integer> along(int reached, int count, IntUnaryOperator ofLabel) {
    int[] values = new int[count];
    for (int at = count - 1, label = best.get(reached); at >= 0; at--, label = parents.get(label)) {
      values[at] = ofLabel.applyAsInt(label);
    }
    return Views.of(count, at -> values[at]);
  }

  /** Each vertex with the start of its route, and the vertex before it there. */
  public List<Visit<Integer>> tree() {
    int[] starts = new int[arcs.size()];
    for (int label = 0; label < starts.length; label++) {
      starts[label] = parents.get(label) == NONE ? vertexOf(label) : starts[parents.get(label)];
    }
    return IntStream.range(0, size())
        .mapToObj(at ->
            new Visit<>(
                vertex(at),
                hops(at),
                starts[best.get(at)],
                Optional.of(parents.get(best.get(at)))
                    .filter(parent -> parent != NONE)
                    .map(this::vertexOf)))
        .toList();
  }
}
