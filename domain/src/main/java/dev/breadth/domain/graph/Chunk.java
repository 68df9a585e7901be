package dev.breadth.domain.graph;

/**
 * A stretch of an edge list. A negative entry is the complement of a source's key, and the entries
 * after it are the keys of its targets, if any. So an edge takes four bytes where edges are grouped
 * by source, and eight where they are not.
 *
 * @param position orders the chunks as the edges were listed
 * @param least the least key
 * @param greatest the greatest key
 */
@SuppressWarnings("ArrayRecordComponent") // Chunks are never compared.
record Chunk(long position, int[] entries, int least, int greatest) {
  static Chunk of(long position, int[] entries) {
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int entry : entries) {
      least = Math.min(least, key(entry));
      greatest = Math.max(greatest, key(entry));
    }
    return new Chunk(position, entries, least, greatest);
  }

  static int key(int entry) {
    return entry ^ (entry >> 31);
  }

  /** The entry with another key, still a source if it was one. */
  static int withKey(int entry, int key) {
    return key ^ (entry >> 31);
  }
}
