package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;

/**
 * Edges of one block whose names are still to be looked up. A look-up misses the cache twice, and
 * made many at a time, those misses overlap.
 */
final class NamedEdges {
  private static final int MOST = 64;

  private final Block block;
  private final int[] spans = new int[4 * MOST]; // begin and end of each name
  private final int[] keys = new int[2 * MOST];
  private final int[] lines = new int[MOST];
  private final boolean[] isTwoWay = new boolean[MOST];
  private int count;

  NamedEdges(Block block) {
    this.block = block;
  }

  /** While it is not, an edge that went straight to the writer would jump the queue. */
  boolean isEmpty() {
    return count == 0;
  }

  void add(int fromBegin, int fromEnd, int toBegin, int toEnd, boolean twoWay, EdgeWriter writer) {
    spans[4 * count] = fromBegin;
    spans[4 * count + 1] = fromEnd;
    spans[4 * count + 2] = toBegin;
    spans[4 * count + 3] = toEnd;
    lines[count] = block.lines;
    isTwoWay[count] = twoWay;
    if (++count == MOST) {
      writeTo(writer);
    }
  }

  void writeTo(EdgeWriter writer) {
    try {
      writer.keys(block.bytes, spans, 2 * count, keys);
    } catch (BadInputException badName) {
      goToBadName(writer);
      throw badName;
    }
    for (int edge = 0; edge < count; edge++) {
      if (isTwoWay[edge]) {
        writer.twoWayEdge(keys[2 * edge], keys[2 * edge + 1]);
      } else {
        writer.edge(keys[2 * edge], keys[2 * edge + 1]);
      }
    }
    count = 0;
  }

  /** Throws again, with the block's count of lines set back to the name's. */
  private void goToBadName(EdgeWriter writer) {
    for (int name = 0; name < 2 * count; name++) {
      block.lines = lines[name / 2];
      writer.key(block.bytes, spans[2 * name], spans[2 * name + 1]);
    }
  }
}
