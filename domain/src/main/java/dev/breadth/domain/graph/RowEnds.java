package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.parallel.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two vertices of each row of a table. They stay in the chunks that they were read into, which
 * is all that a pass over the rows needs. Arrays by row are made when one is first looked up.
 */
final class RowEnds {
  private final List<int[]> chunks;

  /** Of each chunk, and then the number of rows. */
  private final int[] firstRows;

  private final int threads;

  /** The first ends, and the second. */
  private volatile int @Nullable [][] byRow;

  /** The keys in the chunks must be vertices by now. */
  RowEnds(List<Chunk> listed, int threads) {
    this.chunks = listed.stream().map(Chunk::entries).toList();
    this.threads = threads;
    this.firstRows = new int[listed.size() + 1];
    Team.forEach(threads, listed.size(), (_, at) -> firstRows[at + 1] = listed.get(at).edges());
    for (int at = 0; at < listed.size(); at++) {
      firstRows[at + 1] += firstRows[at];
    }
  }

  int chunkCount() {
    return chunks.size();
  }

  int firstRow(int chunk) {
    return firstRows[chunk];
  }

  int size() {
    return firstRows[chunks.size()];
  }

  /** Writes the ends of a chunk's rows from {@code begin} on. */
  void copy(int chunk, int[] from, int[] to, int begin) {
    int source = 0;
    int row = begin;
    for (int entry : chunks.get(chunk)) {
      if (entry < 0) {
        source = ~entry;
      } else {
        from[row] = source;
        to[row++] = entry;
      }
    }
  }

  int from(int row) {
    return byRow()[0][row];
  }

  int to(int row) {
    return byRow()[1][row];
  }

  private int[][] byRow() {
    int[][] made = byRow;
    return made == null ? makeByRow() : made;
  }

  private synchronized int[][] makeByRow() {
    int[][] made = byRow;
    if (made == null) {
      Memory.reserve(2L * Integer.BYTES * size(), "the rows of the table");
      int[][] ends = new int[2][size()];
      Team.forEach(threads, chunks.size(), (_, at) -> copy(at, ends[0], ends[1], firstRows[at]));
      made = ends;
      byRow = made;
    }
    return made;
  }
}
