package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.ProgressMeter;
import java.util.function.IntToDoubleFunction;

/**
 * Betweenness by Brandes's algorithm ("A faster algorithm for betweenness centrality", 2001). For
 * each start, one pass over the {@link RouteArcs} counts the shortest routes to each vertex. A pass
 * back then gives its <i>dependency</i>: the share of the routes to all others that pass through
 * it.
 *
 * <p>On a lattice the counts outgrow a {@code double}. Only their ratios matter, so a start for
 * which they do is counted again, with each count as {@code routes[v] * 2^exponents[v]}.
 */
public final class Betweenness {
  /** Each thread adds up so many starts by itself. The sums do not depend on which thread does. */
  private static final int STARTS_PER_TASK = 32;

  private static final int EXPONENT_STEP = 900;
  private static final double MOST_ROUTES = Math.scalb(1.0, EXPONENT_STEP);

  private final RouteArcs arcs;
  private final double[] routes;
  private final int[] exponents;
  private final double[] dependencies;

  /** The dependencies of the task's starts so far, and the vertices for which those are not 0. */
  private final double[] sums;

  private final IntList summed = new IntList();

  private Betweenness(GraphView view, Budget budget) {
    Memory.reserve((3L * Double.BYTES + Integer.BYTES) * view.vertexBound(), StartGroups.PURPOSE);
    this.routes = new double[view.vertexBound()];
    this.exponents = new int[view.vertexBound()];
    this.dependencies = new double[view.vertexBound()];
    this.sums = new double[view.vertexBound()];
    this.arcs = new RouteArcs(view, budget);
  }

  /** The score of each vertex. */
  public static IntToDoubleFunction of(GraphView view, Budget budget) {
    int[] starts = view.vertices();
    ExactSums totals = new ExactSums(view.vertexBound());
    ProgressMeter progress = new ProgressMeter(budget, starts.length);
    ManyStarts.forEach(
        Math.ceilDiv(starts.length, STARTS_PER_TASK),
        budget,
        () -> new Betweenness(view, budget),
        (worker, task) -> {
          for (int at = task * STARTS_PER_TASK;
              at < Math.min(starts.length, (task + 1) * STARTS_PER_TASK);
              at++) {
            worker.addStart(starts[at]);
            progress.advance(1);
          }
          totals.take(worker.sums, worker.summed);
        });
    return vertex -> totals.get(vertex) / (view.graph().isDirected() ? 1 : 2);
  }

  private void addStart(int start) {
    arcs.findFrom(start);
    routes[start] = 1;
    if (countRoutes()) {
      addDependencies();
    } else {
      countScaledRoutes();
      addScaledDependencies();
    }
    routes[start] = 0;
    dependencies[start] = 0;
    collect();
  }

  /** Tells whether the counts fit. */
  private boolean countRoutes() {
    double all = 0;
    for (int arc = 0; arc < arcs.arcCount; arc++) {
      double count = routes[arcs.tails[arc]];
      routes[arcs.heads[arc]] += count;
      all += count;
    }
    return all < MOST_ROUTES;
  }

  private void addDependencies() {
    for (int arc = arcs.arcCount - 1; arc >= 0; arc--) {
      int tail = arcs.tails[arc];
      int head = arcs.heads[arc];
      dependencies[tail] += routes[tail] / routes[head] * (1 + dependencies[head]);
    }
  }

  private void countScaledRoutes() {
    for (int at = 0; at < arcs.vertexCount; at++) {
      routes[arcs.vertices[at]] = at == 0 ? 1 : 0;
      exponents[arcs.vertices[at]] = 0;
    }
    for (int arc = 0; arc < arcs.arcCount; arc++) {
      int tail = arcs.tails[arc];
      int head = arcs.heads[arc];
      int exponent =
          Math.max(
              exponents[head], exponents[tail] + (routes[tail] > MOST_ROUTES ? EXPONENT_STEP : 0));
      routes[head] =
          Math.scalb(routes[head], exponents[head] - exponent)
              + Math.scalb(routes[tail], exponents[tail] - exponent);
      exponents[head] = exponent;
    }
  }

  private void addScaledDependencies() {
    for (int arc = arcs.arcCount - 1; arc >= 0; arc--) {
      int tail = arcs.tails[arc];
      int head = arcs.heads[arc];
      double share = Math.scalb(routes[tail] / routes[head], exponents[tail] - exponents[head]);
      dependencies[tail] += share * (1 + dependencies[head]);
    }
  }

  private void collect() {
    for (int at = 1; at < arcs.vertexCount; at++) {
      int vertex = arcs.vertices[at];
      if (sums[vertex] == 0 && dependencies[vertex] > 0) {
        summed.add(vertex);
      }
      sums[vertex] += dependencies[vertex];
      dependencies[vertex] = 0;
      routes[vertex] = 0;
    }
  }
}
