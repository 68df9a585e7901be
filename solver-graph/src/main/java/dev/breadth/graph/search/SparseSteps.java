package dev.breadth.graph.search;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;
import java.util.List;

/**
 * The steps of a {@link DirectionOptimizingSearch} from small layers. They go top-down, with the
 * vertices partitioned among the threads (Yoo and others, "A Scalable Distributed Parallel
 * Breadth-First Search Algorithm on BlueGene/L", 2005).
 *
 * <p>In a round, each thread copies the neighbors of its part of the frontier to an outbox. After
 * one barrier, each picks its own vertices out of all outboxes, and keeps the unseen. A layer that
 * does not fit the outboxes takes several rounds. A vertex's bit, depth and row so stay in one
 * core's cache, which makes a second core pay even on a road map, whose thousands of layers take
 * microseconds each.
 */
final class SparseSteps {
  /** Every thread reads every outbox, so more threads than this gain nothing. */
  private static final int MOST_THREADS = 8;

  private static final int LEAST_VERTICES_TO_SHARE = 1 << 16;

  // Far apart, so that layers of about one size do not start and stop threads by turns.
  private static final int ARCS_TO_SHARE = 1024;
  private static final int ARCS_TO_STOP_SHARING = 256;

  private enum Next {
    GO_ON,
    CHANGE_THREADS,
    STOP
  }

  private final DirectionOptimizingSearch search;
  private final List<Worker> workers;
  private final int mostThreads;

  // Written only at a barrier, or while no team runs.
  private int threads;
  private Next next = Next.GO_ON;
  private boolean isLayerCounted;
  private boolean isLayerSent;

  SparseSteps(DirectionOptimizingSearch search, List<Worker> workers) {
    this.search = search;
    this.workers = workers;
    this.mostThreads =
        search.view.vertexBound() < LEAST_VERTICES_TO_SHARE
            ? 1
            : Integer.highestOneBit(Math.min(search.budget.threads(), MOST_THREADS));
  }

  /** Adds layers after {@code frontier} while they have few arcs, and returns the last one. */
  int[] run(int[] frontier) {
    int[] layer = runOn(1, frontier);
    while (next == Next.CHANGE_THREADS) {
      layer = runOn(threads == 1 ? mostThreads : 1, layer);
    }
    return layer;
  }

  private int[] runOn(int count, int[] frontier) {
    threads = count;
    while (workers.size() < threads) {
      workers.add(new Worker());
    }
    isLayerCounted = true;
    isLayerSent = true;
    Team.run(threads, (team, member) -> work(team, member, frontier));
    IntList merged = new IntList();
    for (Worker worker : workers.subList(0, threads)) {
      for (int index = 0; index < worker.frontier.size(); index++) {
        merged.add(worker.frontier.get(index));
      }
    }
    return merged.toArray();
  }

  private void work(Team team, int member, int[] frontier) {
    Worker worker = workers.get(member);
    worker.begin(search.view.out(), frontier, member, threads);
    Runnable review = this::review;
    for (int box = 0; ; box ^= 1) {
      worker.send(box);
      team.barrier(review);
      if (next != Next.GO_ON) {
        return;
      }
      for (int sender = 0; sender < threads; sender++) {
        worker.receive(workers.get((member + sender) & (threads - 1)), box, search.seen);
      }
      if (isLayerSent) {
        search.label(worker.found.array(), worker.found.size());
        worker.nextLayer();
      }
    }
  }

  /** Runs between sending and receiving. In a layer's first round, it decides how to go on. */
  private void review() {
    boolean isNewLayer = isLayerSent;
    int size = 0;
    long arcs = 0;
    isLayerSent = true;
    for (int member = 0; member < threads; member++) {
      Worker worker = workers.get(member);
      size += worker.frontier.size();
      arcs += worker.frontierArcs;
      isLayerSent &= worker.sentVertices == worker.frontier.size();
    }
    if (!isNewLayer) {
      search.budget.check();
      return;
    }
    if (!isLayerCounted) {
      search.addLayer(size);
    }
    isLayerCounted = false;
    if (search.isComplete() || search.isDense(arcs)) {
      next = Next.STOP;
    } else if (threads == 1
        ? mostThreads > 1 && arcs >= ARCS_TO_SHARE
        : arcs < ARCS_TO_STOP_SHARING) {
      next = Next.CHANGE_THREADS;
    } else {
      next = Next.GO_ON;
      search.unexploredArcs -= arcs;
    }
  }

  /**
   * One thread's part. Each of its loops is short and has no branch that depends on what it loads,
   * so the processor overlaps many cache misses. On a road map, that alone halves the time.
   *
   * <p>{@code frontier} and {@code found} hold its own vertices of this layer and the next. It uses
   * two {@code outboxes} by turns, since others still read one while it fills the other.
   */
  static final class Worker {
    private static final int OUTBOX_SIZE = 8192;

    /** A thread owns runs of 2^13 vertices, so that few cache lines of a bitmap have two owners. */
    private static final int RUN_BITS = 13;

    /** Rows up to this long, as on road maps, are copied without a loop. */
    private static final int SHORT_ROW = 4;

    private final int[][] outboxes = new int[2][OUTBOX_SIZE + SHORT_ROW];
    private final int[] outboxSizes = new int[2];
    private final IntList own = new IntList();
    private IntList frontier = new IntList();
    private IntList found = new IntList();
    private int[] offsets = {};
    private int[] targets = {};
    private int member;
    private int threads;
    private long frontierArcs;

    @SuppressWarnings("UnusedVariable") // See RowLoops.prefetch.
    private int prefetched;

    // Sending goes on at this vertex of the frontier, after this many of its arcs.
    private int sentVertices;
    private int sentArcs;

    /** Takes its share of a layer. The number of threads is a power of two. */
    private void begin(Adjacency out, int[] layer, int member, int threads) {
      this.offsets = out.offsets();
      this.targets = out.targets();
      this.member = member;
      this.threads = threads;
      pickOwn(layer, layer.length, found);
      nextLayer();
    }

    /** Copies as many of the frontier's neighbors to an outbox as fit. */
    private void send(int box) {
      int[] outbox = outboxes[box];
      int[] vertices = frontier.array();
      int[] neighbors = targets;
      int size = 0;
      int index = sentVertices;
      int skipped = sentArcs;
      if (frontierArcs > 0) {
        prefetched =
            RowLoops.prefetch(
                offsets,
                targets,
                vertices,
                index,
                Math.min(frontier.size(), index + OUTBOX_SIZE / SHORT_ROW));
      }
      for (int count = frontier.size(); index < count; index++) {
        int begin = offsets[vertices[index]] + skipped;
        int length = offsets[vertices[index] + 1] - begin;
        int room = OUTBOX_SIZE - size;
        if (length > room) {
          System.arraycopy(neighbors, begin, outbox, size, room);
          size += room;
          skipped += room;
          break;
        }
        copyRow(neighbors, begin, outbox, size, length);
        size += length;
        skipped = 0;
      }
      sentVertices = index;
      sentArcs = skipped;
      outboxSizes[box] = size;
    }

    /** May copy a little past the row's end; the next row overwrites that. */
    private static void copyRow(int[] neighbors, int begin, int[] outbox, int at, int length) {
      if (length <= SHORT_ROW && begin <= neighbors.length - SHORT_ROW) {
        outbox[at] = neighbors[begin];
        outbox[at + 1] = neighbors[begin + 1];
        outbox[at + 2] = neighbors[begin + 2];
        outbox[at + 3] = neighbors[begin + 3];
      } else {
        System.arraycopy(neighbors, begin, outbox, at, length);
      }
    }

    /** Adds its own unseen vertices in a sender's outbox to the next layer. */
    private void receive(Worker sender, int box, long[] seen) {
      if (threads == 1) {
        Bits.appendUnseen(outboxes[box], 0, outboxSizes[box], seen, found);
      } else {
        pickOwn(sender.outboxes[box], sender.outboxSizes[box], own);
        Bits.appendUnseen(own.array(), 0, own.size(), seen, found);
      }
    }

    private void pickOwn(int[] vertices, int count, IntList picked) {
      picked.clear();
      int[] slots = picked.makeRoom(count);
      int mask = threads - 1;
      int self = member;
      int size = 0;
      for (int index = 0; index < count; index++) {
        int vertex = vertices[index];
        slots[size] = vertex;
        size += ((((vertex >>> RUN_BITS) & mask) ^ self) - 1) >>> 31; // 1 if the owner is self
      }
      picked.setSize(size);
    }

    private void nextLayer() {
      IntList spare = frontier;
      frontier = found;
      found = spare;
      found.clear();
      sentVertices = 0;
      sentArcs = 0;
      // This also brings the offsets into the cache, ahead of sending.
      frontierArcs = RowLoops.arcs(offsets, frontier.array(), frontier.size());
    }
  }
}
