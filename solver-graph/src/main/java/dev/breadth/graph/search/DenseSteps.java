package dev.breadth.graph.search;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.parallel.Team;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The steps of a {@link DirectionOptimizingSearch} from large layers, which it keeps as bitmaps.
 * Threads take blocks of vertices, and each step goes in the cheaper of two directions.
 *
 * <p>Top-down, each thread marks the neighbors of the frontier in a bitmap of its own, and then the
 * bitmaps are joined. Bottom-up, an unseen vertex joins the next layer if any vertex with an arc to
 * it is in the frontier. It asks about its {@linkplain Hubs hub} first, and reads its row only if
 * that fails.
 */
final class DenseSteps {
  private static final int BLOCK_WORDS = 32;
  private static final int LEAST_BLOCKS_PER_THREAD = 8;

  /** Joining more bitmaps than this would take longer than filling them. */
  private static final int MOST_MARKING_THREADS = 8;

  /** Go bottom-up once the frontier has more than one in this many of the unexplored arcs. */
  private static final int ALPHA = 12;

  /**
   * Return to sparse steps once a bottom-up step finds fewer than one in this many of the vertices
   * that it tries. Passing a word of the bitmap counts as one try.
   */
  private static final int BETA = 16;

  private enum Step {
    MARK,
    JOIN,
    BOTTOM_UP,
    STOP
  }

  /** One step's counts. Each thread keeps its own until the barrier, as shared ones are slow. */
  private static final class Tally {
    int found;
    long foundArcs;
    int missed;
    long missedArcs;

    @SuppressWarnings("UnusedVariable") // See RowLoops.prefetch.
    int prefetched;
  }

  private final DirectionOptimizingSearch search;
  private final Adjacency out;
  private final Adjacency in;
  private final int blocks;
  private final int threads;
  private final AtomicInteger nextBlock = new AtomicInteger();
  private Tally total = new Tally();

  // Written only at a barrier, or while no team runs. The arrays are empty until they are needed.
  private Step step = Step.STOP;
  private long[] frontier = {};
  private long[] next = {};
  private long[][] marks = {};
  private int[] hubs = {};
  private boolean hasGoneBottomUp;

  DenseSteps(DirectionOptimizingSearch search) {
    this.search = search;
    this.out = search.view.out();
    this.in = search.view.in();
    this.blocks = Math.ceilDiv(search.seen.length, BLOCK_WORDS);
    this.threads = Math.clamp(blocks / LEAST_BLOCKS_PER_THREAD, 1, search.budget.threads());
  }

  /** Adds layers while they have many arcs; returns the last one, unless the search is complete. */
  int[] run(int[] layer) {
    frontier = new long[search.seen.length];
    next = new long[search.seen.length];
    Bits.setAll(frontier, layer);
    chooseDirection(RowLoops.arcs(out.offsets(), layer, layer.length));
    Team.run(threads, this::work);
    return search.isComplete() ? new int[0] : lastLayer();
  }

  private void chooseDirection(long frontierArcs) {
    step = frontierArcs * ALPHA > search.unexploredArcs ? Step.BOTTOM_UP : Step.MARK;
    search.unexploredArcs -= frontierArcs;
    if (step == Step.BOTTOM_UP && !hasGoneBottomUp) {
      hubs = Hubs.ifWorthwhile(search.view, search.budget);
      hasGoneBottomUp = true;
    } else if (step == Step.MARK && marks.length == 0) {
      int count = Math.min(threads, MOST_MARKING_THREADS);
      Memory.reserve((long) count * frontier.length * Long.BYTES, "the next layer");
      marks = new long[count][frontier.length];
    }
  }

  private void work(Team team, int member) {
    int[] vertices = new int[BLOCK_WORDS * Long.SIZE];
    while (step != Step.STOP) {
      Tally tally = new Tally();
      boolean takesPart = step != Step.MARK || member < marks.length;
      for (int block; takesPart && (block = nextBlock.getAndIncrement()) < blocks; ) {
        int begin = block * BLOCK_WORDS;
        int end = Math.min(frontier.length, begin + BLOCK_WORDS);
        switch (step) {
          case MARK -> mark(begin, end, vertices, marks[member], tally);
          case JOIN -> join(begin, end, vertices, tally);
          default -> goBottomUp(begin, end, vertices, tally);
        }
        search.budget.check();
      }
      synchronized (this) {
        total.found += tally.found;
        total.foundArcs += tally.foundArcs;
        total.missed += tally.missed;
        total.missedArcs += tally.missedArcs;
      }
      team.barrier(this::endStep);
    }
  }

  private void endStep() {
    nextBlock.set(0);
    if (step == Step.MARK) {
      step = Step.JOIN;
      return;
    }
    long[] spare = frontier;
    frontier = next;
    next = spare;
    search.addLayer(total.found);
    if (search.isComplete()) {
      step = Step.STOP;
    } else if (step == Step.BOTTOM_UP) {
      search.unexploredArcs = total.missedArcs;
      step = (long) total.found * BETA > total.missed + frontier.length ? step : Step.STOP;
    } else if (search.isDense(total.foundArcs)) {
      chooseDirection(total.foundArcs);
    } else {
      step = Step.STOP;
    }
    total = new Tally();
  }

  private void mark(int begin, int end, int[] vertices, long[] marked, Tally tally) {
    int[] offsets = out.offsets();
    int[] targets = out.targets();
    int count = list(frontier, begin, end, vertices);
    tally.prefetched = RowLoops.prefetch(offsets, targets, vertices, 0, count);
    for (int index = 0; index < count; index++) {
      int vertex = vertices[index];
      for (int arc = offsets[vertex], last = offsets[vertex + 1]; arc < last; arc++) {
        Bits.set(marked, targets[arc]);
      }
    }
  }

  /**
   * Makes the next layer of the unseen vertices that any thread has marked. Marks are never
   * cleared, since those of earlier layers are on vertices that have been seen.
   */
  private void join(int begin, int end, int[] vertices, Tally tally) {
    for (int word = begin; word < end; word++) {
      long marked = 0;
      for (long[] bits : marks) {
        marked |= bits[word];
      }
      next[word] = marked & ~search.seen[word];
    }
    tally.foundArcs += RowLoops.arcs(out.offsets(), vertices, list(next, begin, end, vertices));
    tally.found += keep(begin, end, vertices);
  }

  private void goBottomUp(int begin, int end, int[] undecided, Tally tally) {
    int count = 0;
    for (int word = begin; word < end; word++) {
      count = tryHubs(word, undecided, count);
    }
    for (int index = 0; index < count; index++) {
      tryRow(undecided[index], tally);
    }
    tally.found += keep(begin, end, undecided);
  }

  /** Adds a word's unseen vertices to the layer or to the undecided, without a branch. */
  private int tryHubs(int word, int[] undecided, int listed) {
    int[] offsets = in.offsets();
    int[] hubOf = hubs;
    long[] reached = frontier;
    int count = listed;
    long hits = 0;
    for (long bits = ~search.seen[word]; bits != 0; bits &= bits - 1) {
      int vertex = Bits.lowest(word, bits);
      int hit = hubOf.length == 0 ? 0 : Bits.get(reached, hubOf[vertex]);
      hits |= (long) hit << vertex;
      undecided[count] = vertex;
      int hasRow = (offsets[vertex] - offsets[vertex + 1]) >>> 31;
      count += hasRow & ~hit;
    }
    next[word] = hits;
    return count;
  }

  private void tryRow(int vertex, Tally tally) {
    int[] offsets = in.offsets();
    int[] sources = in.targets();
    for (int arc = offsets[vertex], end = offsets[vertex + 1]; arc < end; arc++) {
      if (Bits.has(frontier, sources[arc])) {
        Bits.set(next, vertex);
        return;
      }
    }
    tally.missed++;
    tally.missedArcs += offsets[vertex + 1] - offsets[vertex];
  }

  /** Notes that a block's vertices of the new layer are seen, and returns their number. */
  private int keep(int begin, int end, int[] vertices) {
    int found = 0;
    for (int word = begin; word < end; word++) {
      search.seen[word] |= next[word];
      found += Long.bitCount(next[word]);
    }
    if (search.labels.length() > 0) {
      search.label(vertices, list(next, begin, end, vertices));
    }
    return found;
  }

  private int[] lastLayer() {
    int[] layer = new int[search.lastLayerSize()];
    list(frontier, 0, frontier.length, layer);
    return layer;
  }

  /** Writes the vertices in these words of a bitmap, and returns their number. */
  private static int list(long[] set, int begin, int end, int[] vertices) {
    int count = 0;
    for (int word = begin; word < end; word++) {
      for (long bits = set[word]; bits != 0; bits &= bits - 1) {
        vertices[count++] = Bits.lowest(word, bits);
      }
    }
    return count;
  }
}
