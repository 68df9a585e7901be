package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/** The corners that contraction left, numbered anew, and the connected parts that they form. */
final class Core {
  /** Allows for a node's links, and for the scratch space of a few searches. */
  private static final int BYTES_A_NODE = 160;

  private final int[] numbers;
  private final int[] cells;
  private final int[][] links;
  private final int[] parts;
  private final int partCount;

  Core(CornerGraph graph, int[] rounds, int[] cornerCells) {
    this.numbers = new int[rounds.length];
    int count = 0;
    for (int corner = 0; corner < rounds.length; corner++) {
      numbers[corner] = rounds[corner] == Contraction.CORE ? count++ : -1;
    }
    Memory.reserve((long) count * BYTES_A_NODE, PairIndex.PURPOSE);
    this.cells = new int[count];
    this.links = new int[count][];
    this.parts = new int[count];
    for (int corner = 0; corner < rounds.length; corner++) {
      int node = numbers[corner];
      if (node >= 0) {
        links[node] = renumbered(graph, corner);
        cells[node] = cornerCells[corner];
      }
    }
    this.partCount = labelParts();
  }

  int count() {
    return links.length;
  }

  /** A corner's number in the core, or -1. */
  int nodeOf(int corner) {
    return numbers[corner];
  }

  int cellOf(int node) {
    return cells[node];
  }

  /** Pairs of a neighbor and the steps to it. */
  int[] linksOf(int node) {
    return links[node];
  }

  int partCount() {
    return partCount;
  }

  /** The same for two nodes just if links connect them. */
  int partOf(int node) {
    return parts[node];
  }

  private int[] renumbered(CornerGraph graph, int corner) {
    int[] list = Arrays.copyOf(graph.of(corner), graph.end(corner));
    for (int at = 0; at < list.length; at += 2) {
      list[at] = numbers[list[at]];
    }
    return list;
  }

  private int labelParts() {
    Arrays.fill(parts, -1);
    int labeled = 0;
    IntList queue = new IntList();
    for (int first = 0; first < count(); first++) {
      if (parts[first] < 0) {
        parts[first] = labeled++;
        queue.clear();
        queue.add(first);
        for (int at = 0; at < queue.size(); at++) {
          labelNeighbors(queue.get(at), queue);
        }
      }
    }
    return labeled;
  }

  private void labelNeighbors(int node, IntList queue) {
    int[] list = links[node];
    for (int at = 0; at < list.length; at += 2) {
      if (parts[list[at]] < 0) {
        parts[list[at]] = parts[node];
        queue.add(list[at]);
      }
    }
  }
}
