package dev.breadth.spark.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Breadth-first search, a layer at a time (Buluç and Madduri, "Parallel breadth-first search on
 * distributed memory systems", 2011). A layer is one stage and one shuffle: each partition takes in
 * the vertices that were reached, and tells the owners of their targets. The driver sees only
 * counts.
 */
final class LayerSearch {
  /**
   * The lineage is cut after so many layers. Spark walks all of it for every job, and by recursion
   * after a failure.
   */
  private static final int LAYERS_PER_CHECKPOINT = 16;

  /** A job runs one layer for each so many before it, so it wastes little if it passes the end. */
  private static final int DEPTH_PER_EXTRA_LAYER = 8;

  private final JavaRDD<ArcPartition> arcs;
  private final Placement placement;
  private final boolean hasSenders;
  private final List<Long> sizes = new ArrayList<>();
  private final Set<Long> goalsReached = new HashSet<>();

  /** What is cached: the latest checkpoint, and the layers after it. */
  private final List<JavaRDD<Visits>> cached = new ArrayList<>();

  private JavaRDD<Visits> visits;
  private int layersRun;
  private int layersAtCheckpoint;

  /** {@code hasSenders} says whether a route will be traced. */
  LayerSearch(JavaRDD<ArcPartition> arcs, Placement placement, boolean hasSenders) {
    this.arcs = arcs;
    this.placement = placement;
    this.hasSenders = hasSenders;
    this.visits = arcs.map(_ -> Visits.none(hasSenders));
  }

  /** Goes on until a layer is empty, holds one of the goals, or lies at {@code maxDepth}. */
  LayerSearch run(long[] starts, long[] goals, long maxDepth) {
    while (sizes.size() == layersRun && goalsReached.isEmpty() && layersRun <= maxDepth) {
      int first = layersRun;
      long wanted = Math.min(LAYERS_PER_CHECKPOINT, Math.max(1, first / DEPTH_PER_EXTRA_LAYER));
      do {
        addLayer(layersRun == 0 ? announce(starts) : expand());
      } while (layersRun < first + wanted && layersRun <= maxDepth);
      boolean isCheckpoint = layersRun - layersAtCheckpoint >= LAYERS_PER_CHECKPOINT;
      cacheLatest(isCheckpoint);
      count(first, goals);
      if (isCheckpoint) {
        layersAtCheckpoint = layersRun;
        List<JavaRDD<Visits>> earlier = cached.subList(0, cached.size() - 1);
        earlier.forEach(layer -> layer.unpersist(false));
        earlier.clear();
      }
    }
    return this;
  }

  private JavaRDD<byte[]> announce(long[] starts) {
    Outbox outbox = new Outbox(placement.partitions);
    for (long start : starts) {
      placement.forEachHolder(
          start,
          holder -> {
            DeltaWriter out = outbox.to(holder).id(start);
            if (hasSenders) {
              out.number(start);
            }
          });
    }
    return Outbox.deliver(
        JavaSparkContext.fromSparkContext(arcs.context()).parallelizePairs(outbox.messages(), 1),
        placement.partitions);
  }

  private JavaRDD<byte[]> expand() {
    cacheLatest(/* isCheckpoint= */ false);
    boolean namesSenders = hasSenders;
    return Outbox.deliver(
        JavaPairRDD.fromJavaRDD(
            arcs.zipPartitions(
                visits,
                (partition, own) ->
                    partition
                        .next()
                        .expand(own.next().frontier, namesSenders)
                        .messages()
                        .iterator())),
        placement.partitions);
  }

  private void addLayer(JavaRDD<byte[]> messages) {
    visits =
        arcs.zip(visits)
            .zipPartitions(
                messages,
                (own, reached) -> {
                  Tuple2<ArcPartition, Visits> state = own.next();
                  return Iterators.of(state._2().next(state._1(), reached));
                });
    layersRun++;
  }

  /**
   * A checkpoint cannot be computed again. Without a folder for it, two executors hold it, so that
   * either may fail.
   */
  private void cacheLatest(boolean isCheckpoint) {
    if (cached.contains(visits)) {
      return;
    }
    boolean hasFolder = arcs.context().getCheckpointDir().isDefined();
    boolean needsCopy = isCheckpoint && !hasFolder && !arcs.context().isLocal();
    cached.add(visits);
    visits.persist(needsCopy ? StorageLevel.MEMORY_AND_DISK_2() : StorageLevel.MEMORY_AND_DISK());
    if (isCheckpoint && hasFolder) {
      visits.checkpoint();
    } else if (isCheckpoint) {
      visits.rdd().localCheckpoint();
    }
  }

  /** Runs the layers from {@code first} on, and takes their sizes up to the end of the search. */
  private void count(int first, long[] goals) {
    List<long[][]> reports = visits.map(own -> report(own, first, goals)).collect();
    for (int at = 0; first + at < layersRun && goalsReached.isEmpty(); at++) {
      long size = 0;
      for (long[][] report : reports) {
        size += report[at][0];
        Arrays.stream(report[at]).skip(1).forEach(goalsReached::add);
      }
      if (size > 0) {
        sizes.add(size);
      }
    }
  }

  /** For each layer, its size and then the goals in it. */
  private static long[][] report(Visits visits, int first, long[] goals) {
    return IntStream.range(first, visits.layerCount())
        .mapToObj(visits::layer)
        .map(layer ->
            LongStream.concat(
                    LongStream.of(layer.length),
                    Arrays.stream(goals).filter(goal -> Arrays.binarySearch(layer, goal) >= 0))
                .toArray())
        .toArray(long[][]::new);
  }

  List<Long> sizes() {
    return sizes;
  }

  /** The goals in the last layer. */
  Set<Long> goalsReached() {
    return goalsReached;
  }

  JavaRDD<Visits> visits() {
    return visits;
  }

  /** Follows the senders from a vertex of the last layer back to a start. */
  List<Long> traceBack(long last) {
    List<Long> route = new ArrayList<>(List.of(last));
    for (int depth = sizes.size() - 1; depth > 0; depth--) {
      long id = route.getLast();
      int layer = depth;
      route.add(
          visits
              .map(own -> own.senderOf(id, layer))
              .collectPartitions(new int[] {placement.owner(id)})[0]
              .getFirst());
    }
    return route;
  }
}
