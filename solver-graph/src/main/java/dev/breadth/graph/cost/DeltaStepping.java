package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.parallel.Team;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds the least cost of every vertex on all cores (Meyer and Sanders, "Delta-stepping: a
 * parallelizable shortest path algorithm", 2003).
 *
 * <p>Vertices wait in buckets, each for one range of costs. The threads empty the lowest bucket
 * together, in any order, and a vertex whose cost falls is put in a bucket again. Narrow buckets
 * waste no work, and wide ones need fewer barriers, so the width is chosen from the graph.
 *
 * <p>{@code costs[v]} is the least cost found so far, which threads lower by compare-and-set. Each
 * thread has buckets of its own, and takes from the others' only when it has run out.
 */
final class DeltaStepping {
  private static final VarHandle COST = MethodHandles.arrayElementVarHandle(long[].class);

  /** Lower than any cost, so that no arc leads to such a vertex. */
  private static final long AVOIDED = -1;

  /**
   * How many vertices a thread takes at a time. Their rows are fetched together, so that the cache
   * misses overlap.
   */
  private static final int CHUNK = 64;

  /** A thread empties a bucket this small by itself, since a barrier would take longer. */
  private static final int SMALL_BUCKET = 1024;

  private static final int ARCS_A_THREAD = 1 << 16;
  private static final int SAMPLED_ARCS = 255;

  private final int[] offsets;
  private final int[] targets;
  private final NarrowLongs prices;
  private final long[] costs;
  private final long bound;
  private final int widthBits;
  private final Budget budget;
  private final Worker[] workers;

  /** The bucket that is being emptied, or {@link Buckets#NONE} at the end. */
  private long current;

  private DeltaStepping(Adjacency rows, long bound, Budget budget) {
    this.offsets = rows.offsets();
    this.targets = rows.targets();
    this.prices = rows.costs().orElseThrow().units();
    this.bound = bound;
    this.budget = budget;
    int vertices = offsets.length - 1;
    this.widthBits = widthBits(vertices, offsets[vertices]);
    Memory.reserve((long) Long.BYTES * vertices, "the costs of the vertices");
    this.costs = new long[vertices];
    this.workers = new Worker[Math.min(budget.threads(), 1 + offsets[vertices] / ARCS_A_THREAD)];
    Arrays.setAll(workers, member -> new Worker());
  }

  /**
   * The least cost of each vertex, or {@link CostLabels#UNREACHED} if it is avoided or has none up
   * to {@code bound}.
   */
  static long[] costs(Adjacency rows, int[] starts, int[] avoided, long bound, Budget budget) {
    DeltaStepping search = new DeltaStepping(rows, bound, budget);
    Arrays.fill(search.costs, CostLabels.UNREACHED);
    for (int vertex : avoided) {
      search.costs[vertex] = AVOIDED;
    }
    for (int start : starts) {
      search.workers[0].lower(start, 0);
    }
    Team.run(search.workers.length, search::work);
    for (int vertex : avoided) {
      search.costs[vertex] = CostLabels.UNREACHED;
    }
    return search.costs;
  }

  /**
   * Where vertices have many arcs, the cheap ones decide, and buckets are narrow. Where they have
   * few, a bucket spans a few arcs.
   */
  private int widthBits(int vertices, int arcs) {
    long[] sample = new long[Math.min(arcs, SAMPLED_ARCS)];
    Arrays.setAll(sample, at -> prices.get((int) ((long) at * arcs / sample.length)));
    long[] positive = Arrays.stream(sample).filter(price -> price > 0).sorted().toArray();
    double median =
        (double) (positive.length == 0 ? prices.greatest() : positive[positive.length / 2]);
    double degree = Math.max(2, (double) arcs / Math.max(1, vertices));
    return Math.max(0, Math.getExponent(16 * median / (degree * degree)));
  }

  private void work(Team team, int member) {
    Worker worker = workers[member];
    Runnable nextBucket = this::openNextBucket;
    for (team.barrier(nextBucket); current != Buckets.NONE; team.barrier(nextBucket)) {
      for (int turn = 0; turn < workers.length; turn++) {
        worker.takeFrom(workers[(member + turn) % workers.length]);
      }
      worker.finishSmallBucket();
    }
    worker.reportStates();
  }

  private void openNextBucket() {
    long lowest = Buckets.NONE;
    for (Worker worker : workers) {
      lowest = Math.min(lowest, worker.buckets.lowest());
    }
    current = lowest;
    for (int member = 0; lowest != Buckets.NONE && member < workers.length; member++) {
      workers[member].open(lowest);
    }
  }

  private final class Worker {
    private final Buckets buckets = new Buckets(widthBits);

    /** This thread's share of the current bucket, and how much of that has been taken. */
    private Entries shared = new Entries();

    private final AtomicInteger taken = new AtomicInteger();
    private Entries own = new Entries();

    /** The rows and costs of the chunk at hand. */
    private final int[] begins = new int[CHUNK];

    private final int[] ends = new int[CHUNK];
    private final long[] bases = new long[CHUNK];

    private int unreported;
    private int uncheckedChunks;

    @SuppressWarnings(
        "UnusedVariable") // Keeping the sum keeps the compiler from dropping its loads.
    private long fetched;

    void open(long bucket) {
      shared = buckets.take(bucket, shared);
      taken.setPlain(0);
    }

    void takeFrom(Worker owner) {
      Entries entries = owner.shared;
      int size = entries.size();
      while (owner.taken.get() < size) {
        int begin = owner.taken.getAndAdd(CHUNK);
        if (begin < size) {
          expand(entries, begin, Math.min(size, begin + CHUNK));
        }
      }
    }

    void finishSmallBucket() {
      for (int size = buckets.size(current);
          size > 0 && size < SMALL_BUCKET;
          size = buckets.size(current)) {
        own = buckets.take(current, own);
        for (int begin = 0; begin < size; begin += CHUNK) {
          expand(own, begin, Math.min(size, begin + CHUNK));
        }
      }
    }

    private void expand(Entries entries, int begin, int end) {
      int count = gather(entries, begin, end);
      fetch(count);
      for (int at = 0; at < count; at++) {
        relax(begins[at], ends[at], bases[at]);
      }
      if (++uncheckedChunks == CHUNK) {
        reportStates();
      }
    }

    /**
     * Keeps the entries whose vertex has not become cheaper since, without a branch to mispredict.
     */
    private int gather(Entries entries, int begin, int end) {
      int count = 0;
      for (int at = begin; at < end; at++) {
        int vertex = entries.vertex(at);
        long cost = entries.cost(at);
        begins[count] = offsets[vertex];
        ends[count] = offsets[vertex + 1];
        bases[count] = cost;
        count += (int) (~(costs[vertex] - cost) >>> 63);
      }
      return count;
    }

    private void fetch(int count) {
      long sum = 0;
      for (int at = 0; at < count; at++) {
        if (begins[at] < ends[at]) {
          sum += targets[begins[at]] + targets[ends[at] - 1] + prices.get(begins[at]);
        }
      }
      fetched = sum;
    }

    private void relax(int begin, int end, long base) {
      for (int arc = begin; arc < end; arc++) {
        long cost = base + prices.get(arc);
        if (cost < costs[targets[arc]]) {
          lower(targets[arc], cost);
        }
      }
    }

    void lower(int vertex, long cost) {
      for (long known = costs[vertex];
          cost < known && cost <= bound;
          known = (long) COST.getVolatile(costs, vertex)) {
        if (COST.compareAndSet(costs, vertex, known, cost)) {
          unreported += known == CostLabels.UNREACHED ? 1 : 0;
          buckets.add(vertex, cost);
          return;
        }
      }
    }

    void reportStates() {
      budget.spend(unreported);
      unreported = 0;
      uncheckedChunks = 0;
    }
  }
}
