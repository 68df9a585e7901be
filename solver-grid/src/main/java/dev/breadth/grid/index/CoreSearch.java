package dev.breadth.grid.index;

import dev.breadth.kernel.collection.IntList;

/**
 * Bidirectional A* through the core. The forward search orders nodes by steps plus potential, and
 * the backward one by steps minus potential, so no route that is still unknown is shorter than the
 * sum of their least keys. They take turns, so a dead end near either end is left by the search
 * that begins in it.
 */
final class CoreSearch {
  /** A node's marks are its steps from the start, its steps to the target and its potential. */
  private static final int MARKS = 3;

  private static final int POTENTIAL = 2;
  private static final int UNSEEN = Integer.MIN_VALUE;

  private final Core core;
  private final Potential potential;
  private final int[] marks;
  private final IntList seen = new IntList();
  private final Side forward = new Side(0, 1);
  private final Side backward = new Side(1, -1);
  private int best;

  CoreSearch(Core core, Potential potential) {
    this.core = core;
    this.potential = potential;
    this.marks = new int[core.count() * MARKS];
    for (int node = 0; node < core.count(); node++) {
      forget(node);
    }
  }

  /**
   * The fewest steps between the core nodes that two upward searches entered, or {@code known} if
   * that is no more.
   */
  int steps(int from, IntList exits, int to, IntList entrances, int known) {
    if (!sharePart(exits, entrances)) {
      return known;
    }
    best = known;
    potential.aim(from, exits, to, entrances);
    forward.begin(exits);
    backward.begin(entrances);
    Side side = forward;
    Side other = backward;
    while (side.advance(other)) {
      other = side;
      side = side == forward ? backward : forward;
    }
    for (int at = 0; at < seen.size(); at++) {
      forget(seen.get(at));
    }
    seen.clear();
    return best;
  }

  private boolean sharePart(IntList exits, IntList entrances) {
    int tried = -1;
    for (int exit = 0; exit < exits.size(); exit += 2) {
      int part = core.partOf(exits.get(exit));
      for (int at = 0; part != tried && at < entrances.size(); at += 2) {
        if (core.partOf(entrances.get(at)) == part) {
          return true;
        }
      }
      tried = part;
    }
    return false;
  }

  private void forget(int node) {
    marks[node * MARKS] = PairIndex.FAR;
    marks[node * MARKS + 1] = PairIndex.FAR;
    marks[node * MARKS + POTENTIAL] = UNSEEN;
  }

  private int potentialOf(int node) {
    if (marks[node * MARKS + POTENTIAL] == UNSEEN) {
      marks[node * MARKS + POTENTIAL] = potential.potentialOf(node);
      seen.add(node);
    }
    return marks[node * MARKS + POTENTIAL];
  }

  private final class Side {
    private final BucketQueue queue = new BucketQueue();
    private final int mark;
    private final int sign;
    private int latest;

    Side(int mark, int sign) {
      this.mark = mark;
      this.sign = sign;
    }

    void begin(IntList entrances) {
      int least = Integer.MAX_VALUE;
      for (int at = 0; at < entrances.size(); at += 2) {
        least = Math.min(least, label(entrances.get(at), entrances.get(at + 1)));
      }
      queue.reset(least);
      for (int at = 0; at < entrances.size(); at += 2) {
        latest = entrances.get(at);
        queue.add(latest, keyOf(latest));
      }
    }

    /** Takes one node from the queue; false once the best route is certain. */
    boolean advance(Side other) {
      if (queue.isEmpty() || other.queue.isEmpty()) {
        return false;
      }
      int key = queue.leastKey();
      int slack = other.queue.leastKey();
      if (key + slack >= best) {
        return false;
      }
      int node = queue.take(key);
      if (key == keyOf(node)) {
        latest = node;
        expand(node, key, slack, other.latest);
      }
      return true;
    }

    /** Of the neighbors with no detour, the nearest to {@code aim} is queued last, to go first. */
    private void expand(int node, int key, int otherKey, int aim) {
      int[] list = core.linksOf(node);
      int soFar = marks[node * MARKS + mark];
      int favorite = -1;
      for (int at = 0; at < list.length; at += 2) {
        int next = list[at];
        int onward = soFar + list[at + 1];
        if (onward < marks[next * MARKS + mark]) {
          int nextKey = label(next, onward);
          if (nextKey == key) {
            favorite = favor(favorite, next, key, aim);
          } else if (nextKey + otherKey < best) {
            queue.add(next, nextKey);
          }
        }
      }
      if (favorite >= 0) {
        queue.add(favorite, key);
      }
    }

    /** Returns the nearer of two nodes to {@code aim}, and queues the other. */
    private int favor(int favorite, int rival, int key, int aim) {
      if (favorite < 0) {
        return rival;
      }
      boolean stays = potential.separation(favorite, aim) <= potential.separation(rival, aim);
      queue.add(stays ? rival : favorite, key);
      return stays ? favorite : rival;
    }

    /** Records the steps to a node, and returns its key. */
    private int label(int node, int steps) {
      marks[node * MARKS + mark] = steps;
      best = Math.min(best, steps + marks[node * MARKS + 1 - mark]);
      return steps + sign * potentialOf(node);
    }

    private int keyOf(int node) {
      return marks[node * MARKS + mark] + sign * marks[node * MARKS + POTENTIAL];
    }
  }
}
