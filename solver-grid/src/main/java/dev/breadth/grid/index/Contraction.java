package dev.breadth.grid.index;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/**
 * Takes nodes out of a graph while that keeps it sparse, and adds the shortcuts that keep the
 * distances among the rest (contraction hierarchies: Geisberger, Sanders, Schultes and Delling,
 * 2008). Dead ends, corridors and slanted walls vanish. What stays is the core.
 *
 * <p>It works in rounds, none of which takes two neighbors, so that a chain halves in each. A node
 * keeps the links that it had when taken, and these all lead to later rounds or to the core.
 */
final class Contraction {
  /** The round of a node that stays. */
  static final int CORE = Integer.MAX_VALUE;

  /**
   * More would shrink the core, but lengthen the upward searches and the build by more than that
   * saves.
   */
  private static final int MOST_NEIGHBORS = 8;

  private static final int CHECK_EVERY = 4096;

  private final CornerGraph links;
  private final int[] rounds;

  /** The first round in which a node is worth a look: the one after its links last changed. */
  private final int[] due;

  /** Bit j of entry i, for j below i: neighbors i and j have as short a way around the node. */
  private final int[] bypassed = new int[MOST_NEIGHBORS];

  /** For each node, where its latest visit lies in {@link #visits}; 0 for none. */
  private final int[] latestVisit;

  /** Fours of a node, the neighbor that reaches it, the excess, and the node's previous visit. */
  private final IntList visits = new IntList();

  private Contraction(CornerGraph links) {
    this.links = links;
    this.rounds = new int[links.count()];
    this.due = new int[links.count()];
    this.latestVisit = new int[links.count()];
    Arrays.fill(rounds, CORE);
  }

  /** Edits {@code links}, and returns the round in which each node was taken. */
  static int[] contract(CornerGraph links, Runnable checkpoint) {
    Contraction contraction = new Contraction(links);
    IntList waiting = new IntList();
    for (int node = 0; node < links.count(); node++) {
      waiting.add(node);
    }
    for (int round = 0; waiting.size() > 0; round++) {
      IntList next = new IntList();
      for (int at = 0; at < waiting.size(); at++) {
        if (at % CHECK_EVERY == 0) {
          checkpoint.run();
        }
        contraction.consider(waiting.get(at), round, next);
      }
      waiting = next;
    }
    return contraction.rounds;
  }

  private void consider(int node, int round, IntList next) {
    int degree = links.end(node) / 2;
    if (due[node] > round || degree > MOST_NEIGHBORS || countShortcuts(node) > degree) {
      return;
    }
    rounds[node] = round;
    links.detach(node);
    int[] list = links.of(node);
    for (int one = 0; one < degree; one++) {
      int neighbor = list[2 * one];
      for (int rest = ~bypassed[one] & ((1 << one) - 1); rest != 0; rest &= rest - 1) {
        int other = Integer.numberOfTrailingZeros(rest);
        links.join(neighbor, list[2 * other], list[2 * one + 1] + list[2 * other + 1]);
      }
      if (due[neighbor] <= round) {
        due[neighbor] = round + 1;
        next.add(neighbor);
      }
    }
  }

  /** The pairs of neighbors with no way around the node, of one or two links, that is as short. */
  private int countShortcuts(int node) {
    int[] list = links.of(node);
    int shortcuts = 0;
    visits.clear();
    for (int one = 0; one < links.end(node) / 2; one++) {
      bypassed[one] = visitAround(node, one, list[2 * one], list[2 * one + 1]);
      shortcuts += one - Integer.bitCount(bypassed[one]);
    }
    for (int at = 0; at < visits.size(); at += 4) {
      latestVisit[visits.get(at)] = 0;
    }
    return shortcuts;
  }

  private int visitAround(int node, int one, int neighbor, int steps) {
    int[] list = links.of(neighbor);
    int others = 0;
    for (int at = 0, end = links.end(neighbor); at < end; at += 2) {
      // The link back to the node stands for staying put, which finds ways of one link.
      boolean isBack = list[at] == node;
      others |= visit(isBack ? neighbor : list[at], one, (isBack ? 0 : list[at + 1]) - steps);
    }
    return others;
  }

  /**
   * Notes that neighbor {@code one} is {@code excess} steps farther from {@code middle} than from
   * the node, and returns the earlier neighbors for which the way through {@code middle} is as
   * short.
   */
  private int visit(int middle, int one, int excess) {
    int others = 0;
    for (int end = latestVisit[middle]; end != 0; end = visits.get(end - 1)) {
      if (excess + visits.get(end - 2) <= 0) {
        others |= 1 << visits.get(end - 3);
      }
    }
    visits.add(middle);
    visits.add(one);
    visits.add(excess);
    visits.add(latestVisit[middle]);
    latestVisit[middle] = visits.size();
    return others;
  }
}
