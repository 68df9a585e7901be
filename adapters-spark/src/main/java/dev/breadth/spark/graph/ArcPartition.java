package dev.breadth.spark.graph;

import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The vertices and arcs of one partition, as its {@link Placement} has them. The targets of {@code
 * vertices[v]} are ids, ascending and each once, which lie in {@code rows} from {@code offsets[v]}.
 */
final class ArcPartition implements Serializable {
  /** Ascending, with the copies of hubs. */
  final long[] vertices;

  final long arcCount;
  private final int index;
  private final Placement placement;
  private final int[] offsets;
  private final byte[] rows;

  /** A message holds rows: a vertex, the number of its targets, and those. */
  ArcPartition(int index, Placement placement, List<byte[]> messages) {
    this.index = index;
    this.placement = placement;
    LongIndex sources = new LongIndex(OptionalLong.empty());
    Arrays.stream(placement.hubs).forEach(sources::add);
    IntList degrees = countRows(messages, sources);
    this.vertices = IntStream.range(0, sources.size()).mapToLong(sources::get).toArray();
    Arrays.sort(vertices);

    int[] ends = new int[vertices.length];
    int total = 0;
    for (long vertex : vertices) {
      int source = sources.find(vertex);
      ends[source] = total;
      total = Math.addExact(total, degrees.get(source));
    }
    long[] targets = new long[total];
    messages.forEach(message -> copyRows(new DeltaReader(message), sources, ends, targets));

    DeltaWriter packed = new DeltaWriter();
    this.offsets = new int[vertices.length + 1];
    long distinct = 0;
    for (int vertex = 0, begin = 0; vertex < vertices.length; vertex++) {
      int end = ends[sources.find(vertices[vertex])];
      distinct += writeRow(targets, begin, end, packed);
      offsets[vertex + 1] = packed.restart();
      begin = end;
    }
    this.rows = packed.toArray();
    this.arcCount = distinct;
  }

  /** Numbers the sources, and gives the degree of each. */
  private static IntList countRows(List<byte[]> messages, LongIndex sources) {
    IntList degrees = new IntList();
    IntStream.range(0, sources.size()).forEach(_ -> degrees.add(0));
    for (byte[] message : messages) {
      for (DeltaReader in = new DeltaReader(message); in.hasNext(); ) {
        int source = sources.add(in.id());
        if (source == degrees.size()) {
          degrees.add(0);
        }
        int count = (int) in.number();
        degrees.array()[source] += count;
        for (int arc = 0; arc < count; arc++) {
          in.id();
        }
      }
    }
    return degrees;
  }

  private static void copyRows(DeltaReader in, LongIndex sources, int[] ends, long[] targets) {
    while (in.hasNext()) {
      int source = sources.find(in.id());
      for (long left = in.number(); left > 0; left--) {
        targets[ends[source]++] = in.id();
      }
    }
  }

  /** Gives the number of distinct targets. */
  private static int writeRow(long[] targets, int begin, int end, DeltaWriter out) {
    Arrays.sort(targets, begin, end);
    int count = 0;
    for (int arc = begin; arc < end; arc++) {
      if (arc == begin || targets[arc] != targets[arc - 1]) {
        out.id(targets[arc]);
        count++;
      }
    }
    return count;
  }

  /** The messages that take a piece to its partitions, without the avoided vertices. */
  static Outbox send(Piece piece, ArcDirection direction, long[] avoided, Placement placement) {
    Outbox outbox = new Outbox(placement.partitions);
    BitSet leftOut = piece.verticesAmong(avoided);
    IntList row = new IntList();
    for (Piece.NeighborRows rows : piece.rows(direction)) {
      for (int vertex = leftOut.nextClearBit(0);
          vertex < piece.size();
          vertex = leftOut.nextClearBit(vertex + 1)) {
        row.clear();
        for (int arc = rows.offsets[vertex]; arc < rows.offsets[vertex + 1]; arc++) {
          if (!leftOut.get(rows.targets[arc])) {
            row.add(rows.targets[arc]);
          }
        }
        sendRow(piece.ids[vertex], row, piece.ids, placement, outbox);
      }
    }
    return outbox;
  }

  private static void sendRow(
      long source, IntList row, long[] ids, Placement placement, Outbox outbox) {
    if (placement.isHub(source)) {
      for (int arc = 0; arc < row.size(); arc++) {
        long target = ids[row.get(arc)];
        outbox.to(placement.owner(target)).id(source).number(1).id(target);
      }
    } else {
      DeltaWriter out = outbox.to(placement.owner(source)).id(source).number(row.size());
      for (int arc = 0; arc < row.size(); arc++) {
        out.id(ids[row.get(arc)]);
      }
    }
  }

  /** False for the copy of another partition's hub. */
  boolean owns(long id) {
    return placement.owner(id) == index;
  }

  long ownedCount() {
    return Arrays.stream(vertices).filter(this::owns).count();
  }

  /**
   * Tells each target of the frontier once that it is reached. The frontier ascends, so the first
   * vertex to reach a target is the one with the lowest name.
   *
   * @param namesSenders whether that vertex follows each target in the messages
   */
  Outbox expand(int[] frontier, boolean namesSenders) {
    LongIndex reached = new LongIndex(OptionalLong.empty());
    IntList senders = new IntList();
    for (int vertex : frontier) {
      for (DeltaReader row = new DeltaReader(rows, offsets[vertex], offsets[vertex + 1]);
          row.hasNext(); ) {
        if (reached.add(row.id()) == senders.size()) {
          senders.add(vertex);
        }
      }
    }
    long[] targets = IntStream.range(0, reached.size()).mapToLong(reached::get).toArray();
    Arrays.sort(targets);
    Outbox outbox = new Outbox(placement.partitions);
    for (long target : targets) {
      placement.forEachHolder(
          target,
          holder -> {
            DeltaWriter out = outbox.to(holder).id(target);
            if (namesSenders) {
              out.number(vertices[senders.get(reached.find(target))]);
            }
          });
    }
    return outbox;
  }
}
