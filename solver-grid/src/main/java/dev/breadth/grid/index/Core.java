package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/**
 * The corners that contraction left, numbered anew, with the distance of each from some landmarks
 * (ALT: Goldberg and Harrelson, 2005). Each connected part has landmarks of its own, each as far as
 * can be from the earlier ones.
 */
final class Core {
  static final int LANDMARKS = 16;

  /** A node's facts are its row, its column and its distance from each landmark. */
  static final int FACTS = 2 + LANDMARKS;

  private final int[] numbers;
  private final int[][] links;
  private final int[] parts;
  private final int[] facts;

  Core(Links graph, int[] rounds, int[] cells, int stride, Runnable checkpoint) {
    this.numbers = new int[rounds.length];
    int count = 0;
    for (int corner = 0; corner < rounds.length; corner++) {
      numbers[corner] = rounds[corner] == Contraction.CORE ? count++ : -1;
    }
    Memory.reserve((long) count * (FACTS + 32) * Integer.BYTES, PairIndex.PURPOSE);
    this.links = new int[count][];
    this.parts = new int[count];
    this.facts = new int[Math.multiplyExact(count, FACTS)];
    for (int corner = 0; corner < rounds.length; corner++) {
      int node = numbers[corner];
      if (node >= 0) {
        links[node] = renumbered(graph, corner);
        facts[node * FACTS] = cells[corner] / stride;
        facts[node * FACTS + 1] = cells[corner] % stride;
      }
    }
    placeLandmarks(labelParts(), checkpoint);
  }

  int count() {
    return links.length;
  }

  /** A corner's number in the core, or -1. */
  int nodeOf(int corner) {
    return numbers[corner];
  }

  /** Pairs of a neighbor and the steps to it. */
  int[] linksOf(int node) {
    return links[node];
  }

  /** The same for two nodes just if links connect them. */
  int partOf(int node) {
    return parts[node];
  }

  /** {@link #FACTS} ints for each node. */
  int[] facts() {
    return facts;
  }

  private int[] renumbered(Links graph, int corner) {
    int[] list = Arrays.copyOf(graph.of(corner), graph.end(corner));
    for (int at = 0; at < list.length; at += 2) {
      list[at] = numbers[list[at]];
    }
    return list;
  }

  /** Returns a node of each part: the last that a breadth-first search reached, so a remote one. */
  private int[] labelParts() {
    Arrays.fill(parts, -1);
    int[] remote = new int[count()];
    int partCount = 0;
    Ints queue = new Ints();
    for (int first = 0; first < count(); first++) {
      if (parts[first] < 0) {
        parts[first] = partCount;
        queue.clear();
        queue.add(first);
        for (int at = 0; at < queue.size(); at++) {
          labelNeighbors(queue.get(at), queue);
        }
        remote[partCount++] = queue.get(queue.size() - 1);
      }
    }
    return Arrays.copyOf(remote, partCount);
  }

  private void labelNeighbors(int node, Ints queue) {
    int[] list = links[node];
    for (int at = 0; at < list.length; at += 2) {
      if (parts[list[at]] < 0) {
        parts[list[at]] = parts[node];
        queue.add(list[at]);
      }
    }
  }

  private void placeLandmarks(int[] landmarkOfPart, Runnable checkpoint) {
    int[] nearest = new int[count()];
    Arrays.fill(nearest, PairIndex.FAR);
    int[] steps = new int[count()];
    BucketQueue queue = new BucketQueue();
    for (int fact = 2; fact < FACTS; fact++) {
      checkpoint.run();
      measureFrom(landmarkOfPart, steps, queue);
      for (int node = 0; node < steps.length; node++) {
        facts[node * FACTS + fact] = steps[node];
        nearest[node] = Math.min(nearest[node], steps[node]);
      }
      for (int node = 0; node < steps.length; node++) {
        if (nearest[node] > nearest[landmarkOfPart[parts[node]]]) {
          landmarkOfPart[parts[node]] = node;
        }
      }
    }
  }

  private void measureFrom(int[] sources, int[] steps, BucketQueue queue) {
    Arrays.fill(steps, PairIndex.FAR);
    queue.reset(0);
    for (int source : sources) {
      steps[source] = 0;
      queue.add(source, 0);
    }
    while (!queue.isEmpty()) {
      settleNext(steps, queue);
    }
  }

  private void settleNext(int[] steps, BucketQueue queue) {
    int reached = queue.leastKey();
    int node = queue.take(reached);
    if (steps[node] < reached) {
      return;
    }
    int[] list = links[node];
    for (int at = 0; at < list.length; at += 2) {
      int onward = reached + list[at + 1];
      if (onward < steps[list[at]]) {
        steps[list[at]] = onward;
        queue.add(list[at], onward);
      }
    }
  }
}
