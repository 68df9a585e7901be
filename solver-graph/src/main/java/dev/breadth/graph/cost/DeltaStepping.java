package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Finds the least cost of every vertex on all cores (Meyer and Sanders, "Delta-stepping: a
 * parallelizable shortest path algorithm", 2003).
 *
 * <p>Vertices wait in buckets, each for one range of costs. The threads empty the lowest bucket
 * together, in any order, and a vertex whose cost falls is put in a bucket again. Each thread has
 * buckets of its own, and takes from the others' only when it has run out.
 *
 * <p>Where vertices have many arcs, most arcs lead to a vertex that a cheaper route reaches first,
 * and finding that out misses the cache. So an arc is held back if it ends at or past a cost called
 * the <i>horizon</i>. Once the buckets are empty, every vertex short of the horizon is settled. The
 * horizon then moves on, and the settled vertices <i>push</i> along their arcs again, up to it.
 * When few vertices are left, those <i>pull</i> their costs along their own arcs instead, and the
 * search ends with no horizon. So most arcs are never followed.
 */
final class DeltaStepping {
  /** Lower than any cost, so that no arc leads to such a vertex. */
  private static final long AVOIDED = -1;

  private static final int ARCS_A_THREAD = 1 << 16;
  private static final int VERTICES_A_SHARE = 1 << 12;

  /** Pulling begins once no more than one in so many arcs belongs to a vertex that is left. */
  private static final int PULLED_SHARE = 4;

  /** Pushing may look at the arcs so many times over. Then the horizon is given up. */
  private static final int MOST_PASSES = 2;

  private enum Step {
    BUCKET,
    PUSH,
    PULL,
    DONE
  }

  private final GraphView view;
  private final long[] costs;
  private final long bound;
  private final long stride;
  private final int widthBits;
  private final Relaxer[] workers;

  private Step step = Step.BUCKET;

  /** The bucket that was opened last. */
  private long current;

  private long horizon;

  /** The horizon before it last moved. */
  private long settledBelow;

  /** How many vertices and arcs all pushes so far have looked at. */
  private long pushWork;

  /** The first vertex that no thread has taken in this push or pull. */
  private final AtomicLong nextVertex = new AtomicLong();

  private DeltaStepping(GraphView view, long bound, Budget budget) {
    CostScale scale = CostScale.of(view.out());
    this.view = view;
    this.bound = bound;
    this.stride = scale.stride();
    this.widthBits = scale.widthBits();
    this.horizon = stride;
    Memory.reserve((long) Long.BYTES * view.vertexBound(), "the costs of the vertices");
    this.costs = new long[view.vertexBound()];
    this.workers = new Relaxer[(int) Math.min(budget.threads(), 1 + arcCount() / ARCS_A_THREAD)];
    Arrays.setAll(workers, _ -> new Relaxer(view.out(), costs, bound, widthBits, budget));
  }

  /**
   * The least cost of each vertex, or {@link CostLabels#UNREACHED} if it is avoided or has none up
   * to {@code bound}.
   */
  static long[] costs(GraphView view, int[] starts, long bound, Budget budget) {
    DeltaStepping search = new DeltaStepping(view, bound, budget);
    Arrays.fill(search.costs, CostLabels.UNREACHED);
    for (int vertex : view.avoided()) {
      search.costs[vertex] = AVOIDED;
    }
    for (int start : starts) {
      search.workers[0].lower(start, 0);
    }
    Team.run(search.workers.length, search::work);
    for (int vertex : view.avoided()) {
      search.costs[vertex] = CostLabels.UNREACHED;
    }
    return search.costs;
  }

  private long arcCount() {
    return view.out().offsets()[costs.length];
  }

  private void work(Team team, int member) {
    Relaxer worker = workers[member];
    Runnable chooseStep = this::chooseStep;
    for (team.barrier(chooseStep); step != Step.DONE; team.barrier(chooseStep)) {
      if (step == Step.BUCKET) {
        for (int turn = 0; turn < workers.length; turn++) {
          worker.takeFrom(workers[(member + turn) % workers.length], horizon);
        }
        worker.finishSmallBucket(current, horizon);
      } else {
        sweep(worker);
      }
    }
    worker.reportStates();
  }

  private void sweep(Relaxer worker) {
    for (long first = nextVertex.getAndAdd(VERTICES_A_SHARE);
        first < costs.length;
        first = nextVertex.getAndAdd(VERTICES_A_SHARE)) {
      int end = (int) Math.min(costs.length, first + VERTICES_A_SHARE);
      if (step == Step.PUSH) {
        worker.push((int) first, end, settledBelow, horizon);
      } else {
        worker.pull(view.in(), (int) first, end, settledBelow);
      }
      worker.reportStates();
    }
  }

  private void chooseStep() {
    long lowest = Buckets.NONE;
    for (Relaxer worker : workers) {
      lowest = Math.min(lowest, worker.lowestBucket());
    }
    if (lowest == Buckets.NONE) {
      step = mayHoldArcsBack() ? moveHorizon() : Step.DONE;
      return;
    }
    step = Step.BUCKET;
    current = lowest;
    for (Relaxer worker : workers) {
      worker.open(lowest);
    }
  }

  /** No arc was held back if even the costliest would end short of the horizon from any vertex. */
  private boolean mayHoldArcsBack() {
    long aboveAllCosts = (current + 1) << widthBits;
    long greatestPrice = view.out().costs().orElseThrow().units().greatest();
    return horizon <= bound && horizon - greatestPrice < aboveAllCosts;
  }

  private Step moveHorizon() {
    long settledArcs = 0; // An estimate: a vertex may have been expanded twice.
    for (Relaxer worker : workers) {
      settledArcs += worker.expandedArcs();
    }
    nextVertex.set(0);
    settledBelow = horizon;
    pushWork += costs.length + settledArcs;
    boolean pulls = PULLED_SHARE * (arcCount() - settledArcs) < arcCount();
    horizon =
        pulls || pushWork > MOST_PASSES * arcCount() ? CostScale.NO_HORIZON : horizon + stride;

    return pulls ? Step.PULL : Step.PUSH;
  }
}
