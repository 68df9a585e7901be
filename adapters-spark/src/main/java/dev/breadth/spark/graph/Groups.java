package dev.breadth.spark.graph;

import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.OptionalLong;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Sets of ids that one task knows to be connected. Each also has a weight: the number of vertices
 * that it has absorbed, and that no longer appear anywhere. See {@link GroupContraction}.
 */
final class Groups implements Serializable {
  /** How many whole components were found of each size. */
  final HashMap<Long, Long> finished = new HashMap<>();

  /** Group after group. */
  final long[] members;

  private final int[] offsets;
  private final long[] weights;

  /** Member {@code m} belongs to {@code groupOf[m]}. A group may have a weight and no member. */
  private Groups(IntToLongFunction ids, int[] groupOf, long[] weights) {
    this.weights = weights;
    this.offsets = new int[weights.length + 1];
    Arrays.stream(groupOf).forEach(group -> offsets[group + 1]++);
    for (int group = 0; group < weights.length; group++) {
      offsets[group + 1] += offsets[group];
    }
    int[] free = offsets.clone();
    this.members = new long[groupOf.length];
    for (int member = 0; member < groupOf.length; member++) {
      members[free[groupOf[member]]++] = ids.applyAsLong(member);
    }
    for (int group = 0; group < weights.length; group++) {
      if (offsets[group] == offsets[group + 1] && weights[group] > 0) {
        finished.merge(weights[group], 1L, Long::sum);
      }
    }
  }

  /** The components of a piece without its avoided vertices. */
  static Groups of(Piece piece, long[] avoided) {
    BitSet leftOut = piece.verticesAmong(avoided);
    Piece.NeighborRows rows = piece.rows(ArcDirection.FORWARD).getFirst();
    int[] kept = IntStream.range(0, piece.size()).filter(vertex -> !leftOut.get(vertex)).toArray();
    Forest forest = new Forest();
    forest.growTo(piece.size());
    for (int vertex : kept) {
      for (int arc = rows.offsets[vertex]; arc < rows.offsets[vertex + 1]; arc++) {
        if (!leftOut.get(rows.targets[arc])) {
          forest.join(vertex, rows.targets[arc]);
        }
      }
    }
    return new Groups(
        at -> piece.ids[kept[at]],
        Arrays.stream(kept).map(forest::root).toArray(),
        new long[piece.size()]);
  }

  /**
   * Joins the links in the messages. A link has a key, a weight and mostly a member, and the
   * members of one key are connected.
   *
   * @param areKeysVertices whether each key adds 1 to the weight
   * @param hasAll whether there are no other links, so that each group is a whole component
   */
  static Groups join(Iterator<byte[]> messages, boolean areKeysVertices, boolean hasAll) {
    LongIndex keys = new LongIndex(OptionalLong.empty());
    LongIndex members = new LongIndex(OptionalLong.empty());
    IntList firstKeys = new IntList();
    Forest forest = new Forest();
    long[] weights = new long[Byte.SIZE];
    while (messages.hasNext()) {
      for (DeltaReader in = new DeltaReader(messages.next()); in.hasNext(); ) {
        int key = keys.add(in.id());
        long tag = in.number();
        forest.growTo(keys.size());
        weights = key < weights.length ? weights : Arrays.copyOf(weights, 2 * key);
        weights[key] += tag >> 1;
        if ((tag & 1) != 0) {
          int member = members.add(in.number());
          if (member == firstKeys.size()) {
            firstKeys.add(key);
          }
          forest.join(key, firstKeys.get(member));
        }
      }
    }
    long[] sums = new long[keys.size()];
    for (int key = 0; key < sums.length; key++) {
      sums[forest.root(key)] += weights[key] + (areKeysVertices ? 1 : 0);
    }
    return new Groups(
        members::get,
        hasAll ? new int[0] : Arrays.stream(firstKeys.toArray()).map(forest::root).toArray(),
        sums);
  }

  /**
   * Sends each member to its owner as a key, with the group's label as the new member. A group of
   * one connects nothing, so it sends only its weight, and is gone.
   */
  Outbox toOwners(int partitions, int round) {
    Outbox outbox = new Outbox(partitions);
    forEachGroup(
        round,
        (begin, end, label, weight) -> {
          for (int at = begin; at < end; at++) {
            long key = members[at];
            DeltaWriter out =
                outbox
                    .to(Placement.owner(key + round, partitions))
                    .id(key)
                    .number((key == label ? weight << 1 : 0) | (end - begin > 1 ? 1 : 0));
            if (end - begin > 1) {
              out.number(label);
            }
          }
        });
    return outbox;
  }

  /**
   * Sends each small group whole to the owner of its label. A group with more members than there
   * are partitions stays, since those of a giant component would all meet in one place.
   */
  Outbox toLabels(int home, int partitions, int round) {
    Outbox outbox = new Outbox(partitions);
    forEachGroup(
        round,
        (begin, end, label, weight) -> {
          DeltaWriter out =
              outbox.to(
                  end - begin > partitions
                      ? home % partitions
                      : Placement.owner(label, partitions));
          for (int at = begin; at < end; at++) {
            out.id(label).number((at == begin ? weight << 1 : 0) | 1).number(members[at]);
          }
        });
    return outbox;
  }

  @FunctionalInterface
  private interface GroupVisitor {
    void visit(int begin, int end, long label, long weight);
  }

  /** A group's label is the member with the lowest hash. Each round draws the hashes anew. */
  private void forEachGroup(int round, GroupVisitor visitor) {
    long salt = Placement.hash(round + 1L);
    for (int group = 0; group < weights.length; group++) {
      int begin = offsets[group];
      int end = offsets[group + 1];
      if (begin < end) {
        long label = members[begin];
        for (int at = begin + 1; at < end; at++) {
          label =
              Placement.hash(members[at] ^ salt) < Placement.hash(label ^ salt)
                  ? members[at]
                  : label;
        }
        visitor.visit(begin, end, label, weights[group]);
      }
    }
  }
}
