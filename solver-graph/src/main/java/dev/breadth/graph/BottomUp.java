package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Bottom-up steps: an unseen vertex joins the next layer if any vertex with an arc to it has been
 * reached. Threads take blocks of the bitmap, and write only to their own.
 *
 * <p>{@code before} holds all vertices reached in earlier layers, and {@code after} adds the new
 * one. A block's unseen vertices pass three sieves, cheapest first: the vertex's {@linkplain Hubs
 * hub}; the first of its row, without a branch, so that the rows' cache misses overlap; the rest.
 */
final class BottomUp {
  private static final int BLOCK_WORDS = 32;
  private static final int LEAST_BLOCKS_PER_THREAD = 8;

  /** Go top-down again once fewer than one in this many of the vertices tried are found. */
  private static final int BETA = 16;

  private final Network network;
  private final Territory territory;
  private final Budget budget;
  private final int vertexCount;
  private final int[] offsets;
  private final int[] sources;
  private final int blocks;

  private final AtomicInteger nextBlock = new AtomicInteger();
  private final AtomicInteger found = new AtomicInteger();
  private final AtomicInteger missed = new AtomicInteger();
  private final AtomicLong missedArcs = new AtomicLong();

  // Written only at a barrier, or while no team runs.
  private Optional<Hubs> hubs = Optional.empty();
  private long[] before = {};
  private long[] after = {};
  private boolean goesOn;

  BottomUp(Network network, Territory territory, Budget budget) {
    this.network = network;
    this.territory = territory;
    this.budget = budget;
    this.vertexCount = network.graph().vertexCount();
    this.offsets = network.in().offsets();
    this.sources = network.in().targets();
    this.blocks = (territory.seen.length + BLOCK_WORDS - 1) / BLOCK_WORDS;
  }

  /** Adds layers while they are wide; returns the last one, unless the search is complete. */
  int[] run() {
    if (after.length == 0) {
      hubs = Hubs.ifEarned(network, budget);
      after = Bits.none(vertexCount);
    }
    before = territory.seen.clone();
    Bits.clearAll(before, network.avoided());
    int threads = Math.max(1, Math.min(budget.threads(), blocks / LEAST_BLOCKS_PER_THREAD));
    Team.run(threads, (team, member) -> work(team));
    return territory.isComplete() ? new int[0] : lastLayer();
  }

  private void work(Team team) {
    do {
      Sieve sieve = new Sieve();
      for (int block = nextBlock.getAndIncrement();
          block < blocks;
          block = nextBlock.getAndIncrement()) {
        sieve.sift(block * BLOCK_WORDS, Math.min(after.length, (block + 1) * BLOCK_WORDS));
        budget.check();
      }
      sieve.report();
      team.barrier(this::review);
    } while (goesOn);
  }

  private void review() {
    int size = found.getAndSet(0);
    long nextCost = (long) missed.getAndSet(0) + after.length;
    territory.addLayer(size);
    territory.unexploredArcs = missedArcs.getAndSet(0);
    nextBlock.set(0);
    goesOn = !territory.isComplete() && (long) size * BETA > nextCost;
    if (goesOn) {
      long[] spent = before;
      before = after;
      after = spent;
    }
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

  /** One thread's work on one layer. {@code pending} lists the block's undecided vertices. */
  private final class Sieve {
    private final long[] reached = before;
    private final long[] grown = after;
    private final int[] pending = new int[BLOCK_WORDS * Long.SIZE];
    private int foundHere;
    private int missedHere;
    private long missedArcsHere;

    void sift(int firstWord, int endWord) {
      int count = 0;
      for (int word = firstWord; word < endWord; word++) {
        count = hubs.isPresent() ? tryHubs(hubs.get(), word, count) : listUnseen(word, count);
      }
      tryWholeRows(tryFirstOfRows(count));
      for (int word = firstWord; word < endWord; word++) {
        settle(word);
      }
    }

    private int tryHubs(Hubs known, int word, int listed) {
      int[] hubOf = known.hubOf();
      int count = listed;
      long hits = 0;
      for (long bits = known.enterable()[word] & ~territory.seen[word];
          bits != 0;
          bits &= bits - 1) {
        int vertex = Bits.lowest(word, bits);
        int hit = Bits.get(reached, hubOf[vertex]);
        hits |= (long) hit << vertex;
        pending[count] = vertex;
        count += 1 - hit;
      }
      grown[word] = reached[word] | hits;
      return count;
    }

    private int listUnseen(int word, int listed) {
      long existing = word == vertexCount >>> 6 ? (1L << vertexCount) - 1 : -1L;
      int count = listed;
      for (long bits = existing & ~territory.seen[word]; bits != 0; bits &= bits - 1) {
        int vertex = Bits.lowest(word, bits);
        pending[count] = vertex;
        count += (offsets[vertex] - offsets[vertex + 1]) >>> 31; // 1 unless its row is empty
      }
      grown[word] = reached[word];
      return count;
    }

    private int tryFirstOfRows(int count) {
      int left = 0;
      for (int index = 0; index < count; index++) {
        int vertex = pending[index];
        int hit = Bits.get(reached, sources[offsets[vertex]]);
        grown[vertex >>> 6] |= (long) hit << vertex;
        pending[left] = vertex;
        left += 1 - hit;
      }
      return left;
    }

    private void tryWholeRows(int count) {
      for (int index = 0; index < count; index++) {
        int vertex = pending[index];
        if (anyReached(offsets[vertex] + 1, offsets[vertex + 1])) {
          Bits.set(grown, vertex);
        } else {
          missedHere++;
          missedArcsHere += offsets[vertex + 1] - offsets[vertex];
        }
      }
    }

    private boolean anyReached(int begin, int end) {
      for (int arc = begin; arc < end; arc++) {
        if (Bits.has(reached, sources[arc])) {
          return true;
        }
      }
      return false;
    }

    private void settle(int word) {
      long fresh = grown[word] & ~reached[word];
      territory.seen[word] |= fresh;
      foundHere += Long.bitCount(fresh);
      int[] labels = territory.labels;
      if (labels.length > 0) {
        int label = territory.nextLabel();
        for (long bits = fresh; bits != 0; bits &= bits - 1) {
          labels[Bits.lowest(word, bits)] = label;
        }
      }
    }

    void report() {
      found.addAndGet(foundHere);
      missed.addAndGet(missedHere);
      missedArcs.addAndGet(missedArcsHere);
    }
  }
}
