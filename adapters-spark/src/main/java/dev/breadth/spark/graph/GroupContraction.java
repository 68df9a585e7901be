package dev.breadth.spark.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Finds the sizes of the connected components by contraction, after Łącki, Mirrokni and Włodarczyk,
 * "Connected components at scale via local contractions" (2018).
 *
 * <p>Each piece first shrinks to the {@link Groups} of vertices that it connects, so no edge is
 * shuffled. Two steps then take turns:
 *
 * <ol>
 *   <li>Each member goes to its owner, which joins the groups that share it. The member is
 *       absorbed, and the labels of those groups are the members of a new group.
 *   <li>Groups that chose the same label meet, and are joined. This shortens even a long chain by a
 *       fixed share, so the number of rounds grows with the logarithm of the graph, and not with
 *       its diameter.
 * </ol>
 *
 * A task names a member at most once, so a hub costs no more than any other vertex.
 */
final class GroupContraction {
  /** A member takes about the room of so many arcs while groups are joined. */
  private static final int ARCS_PER_MEMBER = 2;

  private GroupContraction() {}

  /**
   * How many components there are of each size. {@code vertices} is the sum of the pieces' sizes.
   */
  static NavigableMap<Long, Long> sizes(
      JavaRDD<Piece> pieces, long[] avoided, long vertices, Sizing sizing) {
    NavigableMap<Long, Long> sizes = new TreeMap<>();
    JavaRDD<Groups> groups =
        absorb(
            pieces.map(piece -> Groups.of(piece, avoided)),
            sizing.partitions(ARCS_PER_MEMBER * vertices),
            0);
    long members = count(groups, sizes);
    for (int round = 1; members > 0; round++) {
      int partitions = sizing.fewestPartitions(ARCS_PER_MEMBER * members);
      JavaRDD<Groups> next =
          absorb(partitions > 1 ? meet(groups, partitions, round) : groups, partitions, round);
      members = count(next, sizes);
      groups.unpersist(false);
      groups = next;
    }
    return sizes;
  }

  private static JavaRDD<Groups> absorb(JavaRDD<Groups> groups, int partitions, int round) {
    return Outbox.deliver(groups.map(own -> own.toOwners(partitions, round)), partitions)
        .mapPartitions(links ->
            Iterators.of(
                Groups.join(
                    links, /* areKeysVertices= */ round == 0, /* hasAll= */ partitions == 1)))
        .persist(StorageLevel.MEMORY_AND_DISK());
  }

  private static JavaRDD<Groups> meet(JavaRDD<Groups> groups, int partitions, int round) {
    JavaRDD<Outbox> outboxes =
        groups.mapPartitionsWithIndex(
            (home, own) -> Iterators.of(own.next().toLabels(home, partitions, round)), false);
    return Outbox.deliver(outboxes, partitions)
        .mapPartitions(links ->
            Iterators.of(Groups.join(links, /* areKeysVertices= */ false, /* hasAll= */ false)));
  }

  /**
   * Adds the finished components to {@code sizes}, and gives the number of members that are left.
   */
  private static long count(JavaRDD<Groups> groups, Map<Long, Long> sizes) {
    long members = 0;
    for (Tuple2<Integer, HashMap<Long, Long>> report :
        groups.map(own -> new Tuple2<>(own.members.length, own.finished)).collect()) {
      members += report._1();
      report._2().forEach((size, count) -> sizes.merge(size, count, Long::sum));
    }
    return members;
  }
}
