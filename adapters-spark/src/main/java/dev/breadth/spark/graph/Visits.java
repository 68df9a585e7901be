package dev.breadth.spark.graph;

import dev.breadth.kernel.collection.LongIndex;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * How far a search has come in one partition. It is immutable, so that Spark may compute it again
 * after a failure, and it shares its earlier layers with the one before.
 */
final class Visits implements Serializable {
  /** The vertices that the latest layer reached, as ascending indexes into the partition. */
  final int[] frontier;

  private final boolean hasSenders;
  private final BitSet seen;

  /** For each depth, the ids of the vertices that are owned here, perhaps each with its sender. */
  private final byte[][] layers;

  private Visits(boolean hasSenders, BitSet seen, int[] frontier, byte[][] layers) {
    this.hasSenders = hasSenders;
    this.seen = seen;
    this.frontier = frontier;
    this.layers = layers;
  }

  static Visits none(boolean hasSenders) {
    return new Visits(hasSenders, new BitSet(), new int[0], new byte[0][]);
  }

  /** These visits and one more layer: the vertices in the messages that were not seen before. */
  Visits next(ArcPartition partition, Iterator<byte[]> messages) {
    LongIndex fresh = new LongIndex(OptionalLong.empty());
    long[] senders = new long[Byte.SIZE];
    while (messages.hasNext()) {
      for (DeltaReader in = new DeltaReader(messages.next()); in.hasNext(); ) {
        int vertex = Arrays.binarySearch(partition.vertices, in.id());
        long sender = hasSenders ? in.number() : 0;
        if (!seen.get(vertex)) {
          int known = fresh.size();
          int at = fresh.add(vertex);
          senders = at < senders.length ? senders : Arrays.copyOf(senders, 2 * at);
          senders[at] = at == known ? sender : Math.min(sender, senders[at]);
        }
      }
    }
    int[] reached =
        IntStream.range(0, fresh.size()).map(at -> (int) fresh.get(at)).sorted().toArray();
    BitSet nowSeen = BitSet.valueOf(seen.toLongArray());
    DeltaWriter layer = new DeltaWriter();
    for (int vertex : reached) {
      nowSeen.set(vertex);
      if (partition.owns(partition.vertices[vertex])) {
        layer.id(partition.vertices[vertex]);
        if (hasSenders) {
          layer.number(senders[fresh.find(vertex)]);
        }
      }
    }
    byte[][] more = Arrays.copyOf(layers, layers.length + 1);
    more[layers.length] = layer.toArray();
    return new Visits(hasSenders, nowSeen, reached, more);
  }

  int layerCount() {
    return layers.length;
  }

  /** The ascending ids of the vertices at this depth. */
  long[] layer(int depth) {
    LongStream.Builder ids = LongStream.builder();
    for (DeltaReader in = new DeltaReader(layers[depth]); in.hasNext(); ) {
      ids.add(in.id());
      if (hasSenders) {
        in.number();
      }
    }
    return ids.build().toArray();
  }

  /** Of the vertices one layer earlier that lead to this one, the lowest. */
  long senderOf(long id, int depth) {
    DeltaReader in = new DeltaReader(layers[depth]);
    while (in.id() != id) {
      in.number();
    }
    return in.number();
  }
}
