package dev.breadth.spark.graph;

import dev.breadth.domain.failure.BadInputException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * A graph that lies in pieces on the executors, as one query sees it. Vertices go by their ids, and
 * each question gives what the local solver would.
 */
public final class DistributedGraph {
  private final Shape shape;
  private final ArcDirection direction;

  /** Ascending. */
  private final long[] avoided;

  /** What all views of a graph share. */
  private record Shape(JavaRDD<Piece> named, VertexIds ids, Totals totals, Sizing sizing) {}

  /** The numbers of vertices and edges. An edge without direction counts once. */
  public record Size(long vertices, long edges) {}

  private DistributedGraph(Shape shape, ArcDirection direction, long[] avoided) {
    this.shape = shape;
    this.direction = direction;
    this.avoided = avoided;
  }

  /** The directed graph of these pieces, which should be cached. */
  public static DistributedGraph of(JavaRDD<Piece> pieces, Sizing sizing) {
    Totals totals = pieces.map(Totals::new).fold(new Totals(), Totals::add);
    VertexIds ids =
        totals.haveIds
            ? new NumberIds(pieces)
            : NameRanges.of(pieces, totals.order(), totals.vertices, sizing);
    return new DistributedGraph(
        new Shape(pieces, ids, totals, sizing), ArcDirection.FORWARD, new long[0]);
  }

  public DistributedGraph undirected() {
    return new DistributedGraph(shape, ArcDirection.BOTH, avoided);
  }

  public DistributedGraph reversed() {
    return new DistributedGraph(shape, direction.opposite(), avoided);
  }

  /** This graph without just these vertices and their edges. */
  public DistributedGraph avoiding(long[] ids) {
    return new DistributedGraph(shape, direction, Arrays.stream(ids).sorted().toArray());
  }

  public boolean isDirected() {
    return direction != ArcDirection.BOTH;
  }

  /**
   * Looks all these names up at once. The function refuses one that is no vertex of {@code table}.
   */
  public ToLongFunction<String> lookUp(Collection<String> names, String table) {
    Map<String, Long> found = shape.ids.find(new HashSet<>(names));
    return name -> {
      Long id = found.get(name);
      if (id == null) {

        throw new BadInputException(
            "there is no vertex "
                + BadInputException.quote(name)
                + " in "
                + table
                + NameAdvice.about(name, shape.named, shape.totals.order()));
      }
      return id;
    };
  }

  /** Those that are not avoided, each once, in the order given. */
  public long[] open(long[] ids) {
    return Arrays.stream(ids)
        .filter(id -> Arrays.binarySearch(avoided, id) < 0)
        .distinct()
        .toArray();
  }

  public Size size() {
    return size(direction);
  }

  private Size size(ArcDirection way) {
    Tuple2<Long, Long> sums =
        arrange(way, place(way))
            .map(partition -> new Tuple2<>(partition.ownedCount(), partition.arcCount))
            .reduce(
                (some, others) -> new Tuple2<>(some._1() + others._1(), some._2() + others._2()));
    return new Size(sums._1(), way == ArcDirection.BOTH ? sums._2() / 2 : sums._2());
  }

  /** Whether each edge is there both ways. */
  public boolean isSymmetric() {
    return size(ArcDirection.FORWARD).edges == 2 * size(ArcDirection.BOTH).edges;
  }

  /** How many components there are of each size. */
  public NavigableMap<Long, Long> componentSizes() {
    return GroupContraction.sizes(shape.ids.pieces(), avoided, shape.totals.vertices, shape.sizing);
  }

  public List<Long> layers(long[] starts, long maxDepth) {
    return search(starts, new long[0], maxDepth, /* hasSenders= */ false).sizes();
  }

  /**
   * The columns {@code state}, {@code depth} and {@code id} of each vertex reached, in no order.
   */
  public Dataset<Row> depths(SparkSession session, long[] starts, long maxDepth) {
    StructType columns =
        new StructType()
            .add("state", DataTypes.StringType, false)
            .add("depth", DataTypes.IntegerType, false)
            .add("id", DataTypes.LongType, false);
    return session.createDataFrame(
        shape.ids.name(search(starts, new long[0], maxDepth, /* hasSenders= */ false).visits()),
        columns);
  }

  public Optional<Long> steps(long[] starts, long[] targets, long maxDepth) {
    LayerSearch search = search(starts, targets, maxDepth, /* hasSenders= */ false);
    return search.goalsReached().stream().findAny().map(_ -> search.sizes().size() - 1L);
  }

  /**
   * The first shortest route. The search runs backwards from the targets, so each vertex learns the
   * lowest of its neighbors that are one move nearer, which is the move that wins a tie.
   */
  public Optional<List<String>> path(long[] starts, long[] targets, long maxDepth) {
    LayerSearch search = reversed().search(targets, starts, maxDepth, /* hasSenders= */ true);
    return Arrays.stream(starts)
        .boxed()
        .filter(search.goalsReached()::contains)
        .findFirst()
        .map(search::traceBack)
        .map(shape.ids::names);
  }

  private LayerSearch search(long[] starts, long[] goals, long maxDepth, boolean hasSenders) {
    Placement placement = place(direction);
    JavaRDD<ArcPartition> arcs =
        arrange(direction, placement).persist(StorageLevel.MEMORY_AND_DISK());
    LayerSearch search =
        new LayerSearch(arcs, placement, hasSenders).run(open(starts), goals, maxDepth);
    arcs.unpersist(false);
    return search;
  }

  private Placement place(ArcDirection way) {
    long arcs = way == ArcDirection.BOTH ? shape.totals.arcsBothWays : shape.totals.arcs;
    return Placement.of(
        shape.ids.pieces(),
        way,
        avoided,
        arcs,
        shape.sizing.partitions(Math.max(arcs, shape.totals.vertices)));
  }

  private JavaRDD<ArcPartition> arrange(ArcDirection way, Placement placement) {
    long[] leftOut = avoided;
    return Outbox.deliver(
            shape.ids.pieces().map(piece -> ArcPartition.send(piece, way, leftOut, placement)),
            placement.partitions)
        .mapPartitionsWithIndex(
            (index, messages) ->
                Iterators.of(new ArcPartition(index, placement, Iterators.toList(messages))),
            false);
  }
}
