package dev.breadth.domain.graph;

import dev.breadth.kernel.collection.IntList;
import java.util.List;
import java.util.Optional;

/**
 * A stretch of an edge list. A negative entry is the complement of a source's key, and the entries
 * after it are the keys of its targets, if any. So an edge takes four bytes where edges are grouped
 * by source, and eight where they are not.
 *
 * @param position orders the chunks as the edges were listed
 * @param twoWay how many entries at the front hold edges that go both ways in a directed graph too
 * @param least the least key
 * @param greatest the greatest key
 */
@SuppressWarnings("ArrayRecordComponent") // Chunks are never compared.
record Chunk(
    long position, int[] entries, int twoWay, int least, int greatest, Optional<ChunkCosts> costs) {
  static long greatestCost(List<Chunk> chunks) {
    return chunks.stream()
        .mapToLong(chunk -> chunk.costs().orElseThrow().units().greatest())
        .max()
        .orElse(0);
  }

  int edges() {
    int edges = 0;
    for (int entry : entries) {
      edges += ~entry >>> 31;
    }
    return edges;
  }

  static Chunk of(long position, int[] entries, int twoWay, Optional<ChunkCosts> costs) {
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int entry : entries) {
      least = Math.min(least, key(entry));
      greatest = Math.max(greatest, key(entry));
    }
    return new Chunk(position, entries, twoWay, least, greatest, costs);
  }

  Chunk withDecimals(int decimals) {
    return new Chunk(
        position, entries, twoWay, least, greatest, costs.map(own -> own.in(decimals)));
  }

  /** This stretch for a directed graph: each two-way edge is followed by its reverse. */
  Chunk spelledOut() {
    if (twoWay == 0) {
      return this;
    }
    IntList spelled = new IntList();
    IntList origins = new IntList();
    int source = 0;
    for (int at = 0; at < entries.length; at++) {
      int entry = entries[at];
      spelled.add(entry);
      if (entry < 0) {
        source = ~entry;
      } else if (at < twoWay) {
        spelled.add(~entry);
        spelled.add(source);
        spelled.add(~source);
      }
      while (costs.isPresent() && origins.size() < spelled.size()) {
        origins.add(at);
      }
    }
    return new Chunk(
        position, spelled.toArray(), 0, least, greatest, costs.map(own -> own.select(origins)));
  }

  static int key(int entry) {
    return entry ^ (entry >> 31);
  }

  /** The entry with another key, still a source if it was one. */
  static int withKey(int entry, int key) {
    return key ^ (entry >> 31);
  }
}
