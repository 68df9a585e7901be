package dev.breadth.spark.graph;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;

/**
 * Says which partition holds what. Each vertex has an owner, chosen by its hash, which holds the
 * arcs that leave it.
 *
 * <p>A hub has too many arcs for that. Its arcs lie with the owners of their targets instead, and
 * every partition has a copy of the vertex, which is told when the search reaches it.
 */
final class Placement implements Serializable {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** A vertex is a hub if its arcs would fill one in so many parts of a partition. */
  private static final int HUB_SHARE = 8;

  final int partitions;

  /** Ascending. */
  final long[] hubs;

  private Placement(int partitions, long[] hubs) {
    this.partitions = partitions;
    this.hubs = hubs;
  }

  /**
   * Only a vertex with a hub's share of some piece is counted there. What is left uncounted cannot
   * add up to more than one such share of the whole.
   */
  static Placement of(
      JavaRDD<Piece> pieces, ArcDirection direction, long[] avoided, long arcs, int partitions) {
    long shares = (long) HUB_SHARE * partitions;
    List<Long> hubs =
        pieces
            .flatMapToPair(piece ->
                piece.degreesAbove(piece.arcCount(direction) / shares, direction).iterator())
            .reduceByKey(Long::sum, partitions)
            .filter(degree -> degree._2() > arcs / shares)
            .keys()
            .collect();
    return new Placement(
        partitions,
        hubs.stream()
            .mapToLong(Long::longValue)
            .filter(hub -> Arrays.binarySearch(avoided, hub) < 0)
            .sorted()
            .toArray());
  }

  static long hash(long id) {
    long product = id * GOLDEN;
    return (product ^ (product >>> 32)) * GOLDEN;
  }

  static int owner(long id, int partitions) {
    return (int) (((hash(id) >>> 32) * partitions) >>> 32);
  }

  int owner(long id) {
    return owner(id, partitions);
  }

  boolean isHub(long id) {
    return Arrays.binarySearch(hubs, id) >= 0;
  }

  /** Gives each partition that has the vertex, or a copy of it. */
  void forEachHolder(long id, IntConsumer action) {
    if (isHub(id)) {
      IntStream.range(0, partitions).forEach(action);
    } else {
      action.accept(owner(id));
    }
  }
}
