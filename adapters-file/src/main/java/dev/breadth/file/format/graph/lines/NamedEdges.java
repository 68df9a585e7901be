package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;
import java.util.Arrays;

/**
 * Edges of one block whose names are still to be looked up. A look-up misses the cache twice, and
 * made many at a time, those misses overlap. A run of edges from one source looks it up once.
 */
final class NamedEdges {
  private static final int MOST_NAMES = 128;

  private enum Role {
    SOURCE,
    TARGET,
    TWO_WAY_TARGET
  }

  private final Block block;
  private final int[] spans = new int[2 * MOST_NAMES]; // begin and end of each name
  private final int[] keys = new int[MOST_NAMES];
  private final int[] lines = new int[MOST_NAMES];
  private final Role[] roles = new Role[MOST_NAMES];
  private int count;
  private int lastSource;

  NamedEdges(Block block) {
    this.block = block;
  }

  /** While it is not, an edge that went straight to the writer would jump the queue. */
  boolean isEmpty() {
    return count == 0;
  }

  void add(int fromBegin, int fromEnd, int toBegin, int toEnd, boolean twoWay, EdgeWriter writer) {
    byte[] bytes = block.bytes;
    if (isEmpty()
        || !Arrays.equals(
            bytes, fromBegin, fromEnd, bytes, spans[2 * lastSource], spans[2 * lastSource + 1])) {
      lastSource = count;
      add(fromBegin, fromEnd, Role.SOURCE);
    }
    add(toBegin, toEnd, twoWay ? Role.TWO_WAY_TARGET : Role.TARGET);
    if (count + 2 > MOST_NAMES) {
      writeTo(writer);
    }
  }

  private void add(int begin, int end, Role role) {
    spans[2 * count] = begin;
    spans[2 * count + 1] = end;
    lines[count] = block.lines;
    roles[count++] = role;
  }

  void writeTo(EdgeWriter writer) {
    try {
      writer.keys(block.bytes, spans, count, keys);
    } catch (BadInputException badName) {
      goToBadName(writer);
      throw badName;
    }
    for (int name = 0, source = 0; name < count; name++) {
      if (roles[name] == Role.SOURCE) {
        source = keys[name];
      } else if (roles[name] == Role.TARGET) {
        writer.edge(source, keys[name]);
      } else {
        writer.twoWayEdge(source, keys[name]);
      }
    }
    count = 0;
  }

  /** Throws again, with the block's count of lines set back to the name's. */
  private void goToBadName(EdgeWriter writer) {
    for (int name = 0; name < count; name++) {
      block.lines = lines[name];
      writer.key(block.bytes, spans[2 * name], spans[2 * name + 1]);
    }
  }
}
