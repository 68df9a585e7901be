package dev.breadth.graph.search;

import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The bottom-up steps of a {@link DirectionOptimizingSearch}: an unseen vertex joins the next layer
 * if any vertex with an arc to it has been reached. It asks about its {@linkplain Hubs hub} first,
 * and reads its row only if that fails.
 *
 * <p>{@code before} is a bitmap of the vertices in all earlier layers, and {@code after} adds the
 * new layer. {@code hubs} may be empty. Threads take blocks of these bitmaps, and write only to
 * their own.
 */
final class BottomUpSteps {
  private static final int BLOCK_WORDS = 32;
  private static final int LEAST_BLOCKS_PER_THREAD = 8;

  /** One layer's counts. Each thread keeps its own until the barrier, as shared ones are slow. */
  private static final class Tally {
    int found;
    int missed;
    long missedArcs;
  }

  private final DirectionOptimizingSearch search;
  private final int[] offsets;
  private final int[] sources;
  private final AtomicInteger nextBlock = new AtomicInteger();
  private Tally total = new Tally();

  // Written only at a barrier, or while no team runs.
  private int[] hubs = {};
  private long[] before = {};
  private long[] after = {};
  private boolean goesOn;

  BottomUpSteps(DirectionOptimizingSearch search) {
    this.search = search;
    this.offsets = search.view.in().offsets();
    this.sources = search.view.in().targets();
  }

  /** Adds layers while they are large; returns the last one, unless the search is complete. */
  int[] run() {
    if (after.length == 0) {
      hubs = Hubs.ifWorthwhile(search.view, search.budget);
      after = new long[search.seen.length];
    }
    before = search.seen.clone();
    Bits.clearAll(before, search.view.avoided());
    int blocks = Math.ceilDiv(after.length, BLOCK_WORDS);
    int threads = Math.max(1, Math.min(search.budget.threads(), blocks / LEAST_BLOCKS_PER_THREAD));
    Team.run(threads, (team, _) -> work(team, blocks));
    return search.isComplete() ? new int[0] : lastLayer();
  }

  private void work(Team team, int blocks) {
    int[] undecided = new int[BLOCK_WORDS * Long.SIZE];
    do {
      Tally tally = new Tally();
      for (int block; (block = nextBlock.getAndIncrement()) < blocks; ) {
        step(block, undecided, tally);
      }
      synchronized (this) {
        total.found += tally.found;
        total.missed += tally.missed;
        total.missedArcs += tally.missedArcs;
      }
      team.barrier(this::endLayer);
    } while (goesOn);
  }

  private void endLayer() {
    search.addLayer(total.found);
    search.unexploredArcs = total.missedArcs;
    goesOn = !search.isComplete() && search.shouldStayBottomUp(total.found, total.missed);
    total = new Tally();
    nextBlock.set(0);
    if (goesOn) {
      long[] spare = before;
      before = after;
      after = spare;
    }
  }

  private void step(int block, int[] undecided, Tally tally) {
    int end = Math.min(after.length, (block + 1) * BLOCK_WORDS);
    int count = 0;
    for (int word = block * BLOCK_WORDS; word < end; word++) {
      count = tryHubs(word, undecided, count);
    }
    for (int index = 0; index < count; index++) {
      tryRow(undecided[index], tally);
    }
    for (int word = block * BLOCK_WORDS; word < end; word++) {
      tally.found += markNew(word);
    }
    search.budget.check();
  }

  /** Adds a word's unseen vertices to the layer or to the undecided, without a branch. */
  private int tryHubs(int word, int[] undecided, int listed) {
    int[] hubOf = hubs;
    long[] reached = before;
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
    after[word] = reached[word] | hits;
    return count;
  }

  private void tryRow(int vertex, Tally tally) {
    for (int arc = offsets[vertex], end = offsets[vertex + 1]; arc < end; arc++) {
      if (Bits.has(before, sources[arc])) {
        Bits.set(after, vertex);
        return;
      }
    }
    tally.missed++;
    tally.missedArcs += offsets[vertex + 1] - offsets[vertex];
  }

  /** Marks and labels a word's vertices of the new layer, and returns their number. */
  private int markNew(int word) {
    long fresh = after[word] & ~before[word];
    search.seen[word] |= fresh;
    if (search.labels.length() > 0) {
      int label = search.nextLabel();
      for (long bits = fresh; bits != 0; bits &= bits - 1) {
        search.labels.set(Bits.lowest(word, bits), label);
      }
    }
    return Long.bitCount(fresh);
  }

  private int[] lastLayer() {
    IntList layer = new IntList();
    for (int word = 0; word < after.length; word++) {
      for (long bits = after[word] & ~before[word]; bits != 0; bits &= bits - 1) {
        layer.add(Bits.lowest(word, bits));
      }
    }
    return layer.toArray();
  }
}
