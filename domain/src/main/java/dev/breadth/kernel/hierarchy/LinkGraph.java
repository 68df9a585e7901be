package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import java.util.Arrays;

/**
 * A graph with costs that can be edited. A <i>link</i> stands for the arcs both ways between two
 * nodes, and is listed in the rows of both. An arc that is missing costs {@link Hierarchy#FAR}.
 *
 * <p>All rows share three arrays. A row that outgrows its place moves to their end.
 */
public final class LinkGraph {
  private final boolean isSymmetric;
  private final int[] begins;
  private final int[] ends;

  /** Where the room of each row ends. */
  private final int[] limits;

  private int used;
  int[] neighbors = {};

  /** The cost of the arc to each neighbor. */
  long[] outCosts = {};

  /** The cost of the arc from each neighbor; the same array in a symmetric graph. */
  long[] inCosts = {};

  /**
   * A graph without links.
   *
   * @param degrees how many links each node has room for at first
   * @param isSymmetric whether every link costs the same both ways
   */
  public LinkGraph(int[] degrees, boolean isSymmetric) {
    Memory.reserve(3L * Integer.BYTES * degrees.length, Hierarchy.PURPOSE);
    this.isSymmetric = isSymmetric;
    this.begins = new int[degrees.length];
    this.limits = new int[degrees.length];
    long total = 0;
    for (int node = 0; node < degrees.length; node++) {
      begins[node] = (int) total;
      total += degrees[node];
      limits[node] = (int) total;
    }
    this.ends = begins.clone();
    grow(total);
    this.used = (int) total;
  }

  /** Lists a new link in the row of one of its ends. The caller lists it in the other's too. */
  public void append(int node, int neighbor, long outCost, long inCost) {
    if (ends[node] == limits[node]) {
      moveToEnd(node);
    }
    int link = ends[node]++;
    neighbors[link] = neighbor;
    outCosts[link] = outCost;
    inCosts[link] = inCost;
  }

  boolean isSymmetric() {
    return isSymmetric;
  }

  int nodeCount() {
    return begins.length;
  }

  int begin(int node) {
    return begins[node];
  }

  int end(int node) {
    return ends[node];
  }

  int degree(int node) {
    return ends[node] - begins[node];
  }

  /** Adds a link, or lowers the costs of the one that is there. */
  void join(int one, int other, long there, long back) {
    lower(one, other, there, back);
    lower(other, one, back, there);
  }

  /** Takes a node out of its neighbors' rows. Its own row stays as it is. */
  void detach(int taken) {
    for (int own = begins[taken]; own < ends[taken]; own++) {
      int node = neighbors[own];
      int link = find(node, taken);
      int last = --ends[node];
      neighbors[link] = neighbors[last];
      outCosts[link] = outCosts[last];
      inCosts[link] = inCosts[last];
    }
  }

  private void lower(int node, int neighbor, long outCost, long inCost) {
    int link = find(node, neighbor);
    if (link == ends[node]) {
      append(node, neighbor, outCost, inCost);
    } else {
      outCosts[link] = Math.min(outCosts[link], outCost);
      inCosts[link] = Math.min(inCosts[link], inCost);
    }
  }

  private int find(int node, int neighbor) {
    int link = begins[node];
    while (link < ends[node] && neighbors[link] != neighbor) {
      link++;
    }
    return link;
  }

  private void moveToEnd(int node) {
    int degree = degree(node);
    int room = degree + degree / 2 + 2;
    if (room > neighbors.length - used) {
      grow((long) used + room);
    }
    System.arraycopy(neighbors, begins[node], neighbors, used, degree);
    System.arraycopy(outCosts, begins[node], outCosts, used, degree);
    System.arraycopy(inCosts, begins[node], inCosts, used, degree);
    begins[node] = used;
    ends[node] = used + degree;
    used += room;
    limits[node] = used;
  }

  private void grow(long needed) {
    long length = needed + needed / 2;
    if (length > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("there are too many edges for " + Hierarchy.PURPOSE);
    }
    Memory.reserve(
        length * (Integer.BYTES + Long.BYTES * (isSymmetric ? 1 : 2)), Hierarchy.PURPOSE);
    neighbors = Arrays.copyOf(neighbors, (int) length);
    outCosts = Arrays.copyOf(outCosts, (int) length);
    inCosts = isSymmetric ? outCosts : Arrays.copyOf(inCosts, (int) length);
  }
}
