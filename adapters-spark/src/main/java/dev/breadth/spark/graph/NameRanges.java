package dev.breadth.spark.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.text.NameOrder;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Gives ids to names of any kind, by a sample sort. Each partition holds one range of the sorted
 * names, and an id is the number of its range above the name's rank within it.
 *
 * <p>A piece sends each of its names once, however many edges it has, and gets the ids back.
 */
record NameRanges(JavaRDD<Piece> pieces, JavaRDD<PackedNames> ranges) implements VertexIds {
  private static final int SAMPLES_PER_RANGE = 64;

  /** A name takes about the room of so many arcs while it is sorted. */
  private static final int ARCS_PER_NAME = 2;

  /** Some names of a piece, on their way to their range. */
  private static final class Query implements Serializable {
    final int sender;
    final PackedNames names;

    Query(int sender, PackedNames names) {
      this.sender = sender;
      this.names = names;
    }
  }

  /** {@code names} counts a name once for each piece that has it. */
  static NameRanges of(JavaRDD<Piece> pieces, NameOrder order, long names, Sizing sizing) {
    byte[][] bounds = bounds(pieces, order, names, sizing.partitions(ARCS_PER_NAME * names));
    JavaRDD<Query> queries =
        Outbox.deliver(
            JavaPairRDD.fromJavaRDD(
                pieces.mapPartitionsWithIndex(
                    (sender, own) ->
                        Iterators.flatMap(own, piece -> queries(sender, piece, bounds, order)),
                    false)),
            bounds.length + 1);
    JavaRDD<PackedNames> ranges =
        queries
            .mapPartitions(own -> Iterators.of(sort(own, order)))
            .persist(StorageLevel.MEMORY_AND_DISK());
    JavaRDD<Tuple2<Long, long[]>> replies =
        Outbox.deliver(
            JavaPairRDD.fromJavaRDD(
                indexed(ranges)
                    .zipPartitions(queries, (range, own) -> replies(range.next(), own, order))),
            pieces.getNumPartitions());
    return new NameRanges(
        pieces.zipPartitions(replies, (own, ids) -> withIds(own, ids, bounds, order)), ranges);
  }

  /** The first name of each range but the first. */
  private static byte[][] bounds(JavaRDD<Piece> pieces, NameOrder order, long names, int count) {
    long gap = Math.max(1, names / ((long) SAMPLES_PER_RANGE * count));
    // Each piece begins at another name, or all would sample the same few places of the order.
    List<byte[]> sample =
        new ArrayList<>(
            pieces
                .flatMap(piece ->
                    LongStream.iterate(
                            Math.floorMod(Placement.hash(piece.size()), gap),
                            at -> at < piece.size(),
                            at -> at + gap)
                        .mapToObj(at -> piece.name((int) at).getBytes(UTF_8))
                        .iterator())
                .collect());
    sample.sort(order::compare);
    Set<byte[]> bounds = new TreeSet<>(order::compare);
    for (long range = 1; range < count && !sample.isEmpty(); range++) {
      bounds.add(sample.get((int) (range * sample.size() / count)));
    }
    return bounds.toArray(byte[][]::new);
  }

  /** The vertices of a piece, by the range of their names. */
  private static Map<Integer, IntList> byRange(Piece piece, byte[][] bounds, NameOrder order) {
    Map<Integer, IntList> vertices = new HashMap<>();
    for (int vertex = 0; vertex < piece.size(); vertex++) {
      int found = Arrays.binarySearch(bounds, piece.name(vertex).getBytes(UTF_8), order::compare);
      vertices.computeIfAbsent(Math.abs(found + 1), _ -> new IntList()).add(vertex);
    }
    return vertices;
  }

  private static PackedNames namesOf(Piece piece, IntList vertices) {
    return new PackedNames(vertices.size(), at -> piece.name(vertices.get(at)).getBytes(UTF_8));
  }

  private static Iterator<Tuple2<Integer, Query>> queries(
      int sender, Piece piece, byte[][] bounds, NameOrder order) {
    return byRange(piece, bounds, order).entrySet().stream()
        .map(range ->
            new Tuple2<>(range.getKey(), new Query(sender, namesOf(piece, range.getValue()))))
        .iterator();
  }

  private static PackedNames sort(Iterator<Query> queries, NameOrder order) {
    List<byte[]> names = new ArrayList<>();
    queries.forEachRemaining(
        query -> names.addAll(Views.of(query.names.size(), query.names::bytes)));
    names.sort(order::compare);
    int[] firsts =
        IntStream.range(0, names.size())
            .filter(at -> at == 0 || !Arrays.equals(names.get(at - 1), names.get(at)))
            .toArray();
    return new PackedNames(firsts.length, at -> names.get(firsts[at]));
  }

  private static JavaRDD<Tuple2<Integer, PackedNames>> indexed(JavaRDD<PackedNames> ranges) {
    return ranges.mapPartitionsWithIndex(
        (index, own) -> Iterators.of(new Tuple2<>(index, own.next())), false);
  }

  private static long id(int range, int rank) {
    return (long) range << Integer.SIZE | rank;
  }

  private static int rangeOf(long id) {
    return (int) (id >> Integer.SIZE);
  }

  /** A reply goes by the fingerprint of its query, since a partition may have several pieces. */
  private static Iterator<Tuple2<Integer, Tuple2<Long, long[]>>> replies(
      Tuple2<Integer, PackedNames> range, Iterator<Query> queries, NameOrder order) {
    return Iterators.flatMap(
        queries,
        query -> {
          long[] ids = new long[query.names.size()];
          Arrays.setAll(ids, at -> id(range._1(), rank(range._2(), query.names.bytes(at), order)));
          return Iterators.of(
              new Tuple2<>(query.sender, new Tuple2<>(query.names.fingerprint(), ids)));
        });
  }

  /** Negative if the name is not in the range. */
  private static int rank(PackedNames range, byte[] name, NameOrder order) {
    return Collections.binarySearch(Views.of(range.size(), range::bytes), name, order::compare);
  }

  private static Iterator<Piece> withIds(
      Iterator<Piece> pieces,
      Iterator<Tuple2<Long, long[]>> replies,
      byte[][] bounds,
      NameOrder order) {
    Map<Long, long[]> byQuery = new HashMap<>();
    replies.forEachRemaining(reply -> byQuery.put(reply._1(), reply._2()));
    return Iterators.flatMap(
        pieces,
        piece -> {
          long[] ids = new long[piece.size()];
          for (IntList vertices : byRange(piece, bounds, order).values()) {
            long[] reply = byQuery.get(namesOf(piece, vertices).fingerprint());
            if (reply == null) {
              throw new BadInputException(
                  "the edges were read a second time, and had changed; save them first, and search the copy");
            }
            IntStream.range(0, reply.length).forEach(at -> ids[vertices.get(at)] = reply[at]);
          }
          return Iterators.of(piece.withIds(ids));
        });
  }

  @Override
  public Map<String, Long> find(Set<String> names) {
    Set<String> wanted = new HashSet<>(names);
    return toMap(
        indexed(ranges)
            .flatMap(range ->
                IntStream.range(0, range._2().size())
                    .filter(rank -> wanted.contains(range._2().name(rank)))
                    .mapToObj(rank -> new Tuple2<>(range._2().name(rank), id(range._1(), rank)))
                    .iterator()));
  }

  @Override
  public List<String> names(List<Long> ids) {
    long[] wanted = ids.stream().mapToLong(Long::longValue).toArray();
    Map<Long, String> names =
        toMap(
            indexed(ranges)
                .flatMap(range ->
                    Arrays.stream(wanted)
                        .filter(id -> rangeOf(id) == range._1())
                        .mapToObj(id -> new Tuple2<>(id, range._2().name((int) id)))
                        .iterator()));
    return Views.map(ids, id -> requireNonNull(names.get(id)));
  }

  @Override
  public JavaRDD<Row> name(JavaRDD<Visits> visits) {
    int count = ranges.getNumPartitions();
    JavaRDD<Outbox> outboxes =
        visits.map(own -> {
          Outbox outbox = new Outbox(count);
          for (int depth = 0; depth < own.layerCount(); depth++) {
            for (long id : own.layer(depth)) {
              outbox.to(rangeOf(id)).id(id).number(depth);
            }
          }
          return outbox;
        });
    return ranges.zipPartitions(
        Outbox.deliver(outboxes, count),
        (range, messages) -> {
          PackedNames names = range.next();
          return Iterators.flatMap(
              messages, message -> rows(names, new DeltaReader(message)).iterator());
        });
  }

  private static List<Row> rows(PackedNames range, DeltaReader message) {
    List<Row> rows = new ArrayList<>();
    while (message.hasNext()) {
      long id = message.id();
      rows.add(RowFactory.create(range.name((int) id), (int) message.number(), id));
    }
    return rows;
  }

  private static <K, V> Map<K, V> toMap(JavaRDD<Tuple2<K, V>> pairs) {
    return pairs.collect().stream().collect(Collectors.toMap(Tuple2::_1, Tuple2::_2));
  }
}
