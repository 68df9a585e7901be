package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.parallel.Team;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns chunks of edges into compressed rows, by a stable counting sort in two levels.
 *
 * <p>Writing each arc straight to its row would miss the cache once an arc. So arcs first go to
 * buckets of consecutive rows, few enough that the end of each stays in the cache (the propagation
 * blocking of Beamer, Asanović and Patterson, 2017). A target leaves the top bits of its {@code
 * int} free, and the row within the bucket rides there, so the buckets lie in the final array and
 * cost no memory. A {@link BucketSorter} then finishes each within the cache.
 *
 * <p>The chunks are cut into consecutive parts. {@code cursors[part][bucket]} first counts that
 * part's arcs, then says where its next one goes; so threads share nothing, and order is kept.
 */
final class RowBuilder {
  private static final int BUCKET_ARCS = 1 << 16;
  private static final int MOST_ROW_BITS = 12;
  private static final int PARTS_A_THREAD = 4;
  private static final int ENTRIES_A_CURSOR = 16;

  private final List<Chunk> chunks;
  private final int vertices;
  private final NeighborOrder order;
  private final Optional<CostUnit> unit;
  private final int threads;
  private final int targetBits;
  private final int rowBits;
  private final int buckets;
  private final int parts;

  RowBuilder(
      List<Chunk> chunks,
      int vertices,
      long entries,
      NeighborOrder order,
      Optional<CostUnit> unit,
      int threads) {
    this.unit = unit;
    this.chunks = chunks;
    this.vertices = vertices;
    this.order = order;
    this.threads = entries < BUCKET_ARCS / 4 ? 1 : threads;
    this.targetBits = bitsOf(Math.max(1, vertices - 1));
    int fitting = bitsOf((long) vertices * BUCKET_ARCS / (2 * entries + 1) / 2);
    this.rowBits = Math.min(Integer.SIZE - targetBits, Math.min(fitting, MOST_ROW_BITS));
    this.buckets = ((vertices - 1) >> rowBits) + 1;
    long affordable = entries / ENTRIES_A_CURSOR / (buckets + 1) + 1;
    this.parts = (int) Math.min(PARTS_A_THREAD * (long) this.threads, affordable);
  }

  private static int bitsOf(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  static LimitException tooManyEdges() {
    return new LimitException(
        "a graph holds at most "
            + Graph.MOST_ARCS
            + " directed edges, or half as many undirected ones; use a part of it");
  }

  /** The rows that hold each edge forward, backward or both. */
  Adjacency build(boolean forward, boolean backward) {
    Memory.reserve(
        Integer.BYTES * (vertices + (parts + 2L) * buckets),
        "a graph of " + vertices + " vertices");
    int[][] cursors = new int[parts][buckets];
    int[] offsets = new int[vertices + 1];
    forEachChunk(cursors, (chunk, counts) -> count(chunk.entries(), counts, forward, backward));
    int[] starts = layOut(cursors);
    Memory.reserve((long) Integer.BYTES * starts[buckets], "the edges of the graph");
    int[] targets = new int[starts[buckets]];
    Optional<NarrowLongs> costs =
        unit.map(_ -> new NarrowLongs(targets.length, Chunk.greatestCost(chunks)));
    forEachChunk(cursors, (chunk, next) -> scatter(chunk, next, targets, costs, forward, backward));
    closeGaps(starts, sortBuckets(starts, offsets, targets, costs), offsets, targets, costs);
    return new Adjacency(
        offsets, targets, costs.map(units -> new ArcCosts(units, unit.orElseThrow())));
  }

  private void forEachChunk(int[][] cursors, BiConsumer<Chunk, int[]> action) {
    long size = chunks.size();
    Team.forEach(
        threads,
        parts,
        (_, part) -> {
          for (long at = size * part / parts; at < size * (part + 1) / parts; at++) {
            action.accept(chunks.get((int) at), cursors[part]);
          }
        });
  }

  private void count(int[] entries, int[] counts, boolean forward, boolean backward) {
    int shift = rowBits;
    for (int at = 0; at < entries.length; ) {
      int source = ~entries[at++];
      int begin = at;
      for (; at < entries.length && entries[at] >= 0; at++) {
        if (backward) {
          counts[entries[at] >>> shift]++;
        }
      }
      if (forward) {
        counts[source >>> shift] += at - begin;
      }
    }
  }

  /** Turns counts into cursors; gives the start of each bucket, and then the end of the last. */
  private int[] layOut(int[][] cursors) {
    int[] starts = new int[buckets + 1];
    long total = 0;
    for (int bucket = 0; bucket < buckets; bucket++) {
      for (int[] part : cursors) {
        long count = Integer.toUnsignedLong(part[bucket]);
        part[bucket] = (int) total;
        total += count;
      }
      starts[bucket + 1] = (int) total;
    }
    if (total > Graph.MOST_ARCS) {
      throw tooManyEdges();
    }
    return starts;
  }

  private void scatter(
      Chunk chunk,
      int[] next,
      int[] targets,
      Optional<NarrowLongs> costs,
      boolean forward,
      boolean backward) {
    int[] entries = chunk.entries();
    NarrowLongs from = chunk.costs().map(ChunkCosts::units).orElse(null);
    NarrowLongs to = costs.orElse(null);
    for (int at = 0; at < entries.length; ) {
      at = scatterRun(entries, at, next, targets, from, to, forward, backward);
    }
  }

  /** Places the edges of one source, and gives the position of the next source. */
  private int scatterRun(
      int[] entries,
      int begin,
      int[] next,
      int[] targets,
      @Nullable NarrowLongs from,
      @Nullable NarrowLongs to,
      boolean forward,
      boolean backward) {
    int source = ~entries[begin];
    int rowMask = (1 << rowBits) - 1;
    int end = begin + 1;
    for (; end < entries.length && entries[end] >= 0; end++) {
      if (backward) {
        int target = entries[end];
        int arc = next[target >>> rowBits]++;
        targets[arc] = (target & rowMask) << targetBits | source;
        if (from != null && to != null) {
          to.set(arc, from.get(end));
        }
      }
    }
    if (forward) {
      int row = (source & rowMask) << targetBits;
      int free = next[source >>> rowBits];
      for (int at = begin + 1; at < end; at++) {
        if (from != null && to != null) {
          to.set(free, from.get(at));
        }
        targets[free++] = row | entries[at];
      }
      next[source >>> rowBits] = free;
    }
    return end;
  }

  /** Gives the end of each bucket, once its repeats are gone. */
  private int[] sortBuckets(
      int[] starts, int[] offsets, int[] targets, Optional<NarrowLongs> costs) {
    int[] ends = new int[buckets];
    BucketSorter[] sorters = new BucketSorter[threads];
    Team.forEach(
        threads,
        buckets,
        (member, bucket) -> {
          if (sorters[member] == null) {
            sorters[member] = new BucketSorter(offsets, targets, costs, targetBits, rowBits, order);
          }
          ends[bucket] = sorters[member].sort(bucket, starts[bucket], starts[bucket + 1]);
        });
    return ends;
  }

  private void closeGaps(
      int[] starts, int[] ends, int[] offsets, int[] targets, Optional<NarrowLongs> costs) {
    int size = 0;
    for (int bucket = 0; bucket < buckets; bucket++) {
      int gap = starts[bucket] - size;
      if (gap > 0) {
        System.arraycopy(targets, starts[bucket], targets, size, ends[bucket] - starts[bucket]);
        if (costs.isPresent()) {
          costs.get().copy(starts[bucket], costs.get(), size, ends[bucket] - starts[bucket]);
        }
        int endRow = Math.min(vertices, (bucket + 1) << rowBits);
        for (int row = bucket << rowBits; row < endRow; row++) {
          offsets[row] -= gap;
        }
      }
      size = ends[bucket] - gap;
    }
    offsets[vertices] = size;
  }
}
