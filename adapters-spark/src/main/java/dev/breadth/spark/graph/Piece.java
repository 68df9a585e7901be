package dev.breadth.spark.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.route.Views;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The small graph that some rows of a table make. Its vertices have numbers of its own, from 0, and
 * may be in other pieces too.
 */
public final class Piece implements Serializable {
  /** The id of each vertex in the whole graph; empty until names that are no numbers get ids. */
  final long[] ids;

  /** Null if the ids spell the names, or once the names have been traded for ids. */
  private final @Nullable PackedNames names;

  final boolean areAllIntegers;
  private final NeighborRows out;

  /** Null if the edges have no direction. */
  private final @Nullable NeighborRows in;

  /** The arrays of an {@link Adjacency}, which Spark cannot write to disk as it is. */
  static final class NeighborRows implements Serializable {
    final int[] offsets;
    final int[] targets;

    NeighborRows(Adjacency adjacency) {
      this.offsets = adjacency.offsets();
      this.targets = adjacency.targets();
    }
  }

  private Piece(
      long[] ids,
      @Nullable PackedNames names,
      boolean areAllIntegers,
      NeighborRows out,
      @Nullable NeighborRows in) {
    this.ids = ids;
    this.names = names;
    this.areAllIntegers = areAllIntegers;
    this.out = out;
    this.in = in;
  }

  public static Piece of(Graph graph) {
    Names names = graph.names();
    Optional<long[]> numbers = numbers(names);
    return new Piece(
        numbers.orElse(new long[0]),
        numbers.isPresent()
            ? null
            : new PackedNames(names.size(), vertex -> names.name(vertex).getBytes(UTF_8)),
        names.areAllIntegers(),
        new NeighborRows(graph.out()),
        graph.isDirected() ? new NeighborRows(graph.in()) : null);
  }

  private static Optional<long[]> numbers(Names names) {
    long[] numbers = new long[names.size()];
    for (int vertex = 0; vertex < numbers.length; vertex++) {
      OptionalLong number = NumberIds.idOf(names.name(vertex));
      if (number.isEmpty()) {
        return Optional.empty();
      }
      numbers[vertex] = number.getAsLong();
    }
    return Optional.of(numbers);
  }

  Piece withIds(long[] newIds) {
    return new Piece(newIds, null, areAllIntegers, out, in);
  }

  boolean hasIds() {
    return names == null;
  }

  int size() {
    return out.offsets.length - 1;
  }

  String name(int vertex) {
    return names == null ? Long.toString(ids[vertex]) : names.name(vertex);
  }

  public List<String> names() {
    return Views.of(size(), this::name);
  }

  /** The ends of enough of a vertex's edges to show whether it has none, one or several. */
  public List<Tuple2<String, String>> someEdgesAt(String name) {
    int vertex = names().indexOf(name);
    List<Tuple2<String, String>> edges = new ArrayList<>();
    for (NeighborRows rows : vertex < 0 ? List.<NeighborRows>of() : rows(ArcDirection.BOTH)) {
      Arrays.stream(rows.targets, rows.offsets[vertex], rows.offsets[vertex + 1])
          .limit(2)
          .mapToObj(other -> new Tuple2<>(name, name(other)))
          .forEach(edge -> edges.add(rows == out ? edge : edge.swap()));
    }
    return edges;
  }

  /** The one or two sets of rows that hold a vertex's neighbors. */
  List<NeighborRows> rows(ArcDirection direction) {

    return in == null || direction == ArcDirection.FORWARD
        ? List.of(out)
        : direction == ArcDirection.BACKWARD ? List.of(in) : List.of(out, in);
  }

  long arcCount(ArcDirection direction) {
    return rows(direction).stream().mapToLong(rows -> rows.offsets[size()]).sum();
  }

  /** The ids and degrees of the vertices that have more arcs than this. */
  List<Tuple2<Long, Long>> degreesAbove(long bound, ArcDirection direction) {
    List<NeighborRows> all = rows(direction);
    List<Tuple2<Long, Long>> found = new ArrayList<>();
    for (int vertex = 0; vertex < ids.length; vertex++) {
      long degree = 0;
      for (NeighborRows rows : all) {
        degree += rows.offsets[vertex + 1] - rows.offsets[vertex];
      }
      if (degree > bound) {
        found.add(new Tuple2<>(ids[vertex], degree));
      }
    }
    return found;
  }

  /** The vertices that have one of these ascending ids. */
  BitSet verticesAmong(long[] wanted) {
    BitSet found = new BitSet();
    for (int vertex = 0; wanted.length > 0 && vertex < ids.length; vertex++) {
      found.set(vertex, Arrays.binarySearch(wanted, ids[vertex]) >= 0);
    }
    return found;
  }
}
