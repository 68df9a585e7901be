package dev.breadth.spark;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.spark.graph.DistributedGraph;
import dev.breadth.spark.graph.Piece;
import dev.breadth.spark.graph.Sizing;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.storage.StorageLevel;

/**
 * A table of edges on Spark, as one query sees it. It is immutable, and reads nothing until it is
 * asked for depths.
 *
 * <pre>{@code
 * Dataset<Row> depths =
 *     SparkNetwork.directed(payments, "payer", "payee").avoiding("bank").within(3).depths("ada");
 * }</pre>
 *
 * <p>The ends are columns of whole numbers or of strings, and a vertex is given as either. Repeated
 * edges count once. Filter the rows with Spark's own means first.
 */
public final class SparkNetwork {
  private static final Set<DataType> WHOLE =
      Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

  /** Two columns, both of longs or both of strings. */
  private final Dataset<Row> ends;

  private final boolean isDirected;
  private final List<String> avoided;
  private final long maxDepth;

  private SparkNetwork(Dataset<Row> ends, boolean isDirected, List<String> avoided, long maxDepth) {
    this.ends = ends;
    this.isDirected = isDirected;
    this.avoided = avoided;
    this.maxDepth = maxDepth;
  }

  /**
   * A network whose edges lead from one column to the other. Swap the two to follow them backwards.
   *
   * @throws BadInputException if a column holds neither whole numbers nor strings
   */
  public static SparkNetwork directed(Dataset<Row> edges, String from, String to) {
    return new SparkNetwork(
        ends(edges, from, to), /* isDirected= */ true, List.of(), Limits.UNLIMITED);
  }

  /** As {@link #directed}, with each edge followed both ways. */
  public static SparkNetwork undirected(Dataset<Row> edges, String from, String to) {
    return new SparkNetwork(
        ends(edges, from, to), /* isDirected= */ false, List.of(), Limits.UNLIMITED);
  }

  private static Dataset<Row> ends(Dataset<Row> edges, String from, String to) {
    DataType type =
        WHOLE.containsAll(List.of(typeOf(edges, from), typeOf(edges, to)))
            ? DataTypes.LongType
            : DataTypes.StringType;
    return edges.select(edges.col(from).cast(type), edges.col(to).cast(type));
  }

  private static DataType typeOf(Dataset<Row> edges, String column) {
    DataType type = edges.select(column).schema().fields()[0].dataType();
    if (!WHOLE.contains(type) && !type.equals(DataTypes.StringType)) {
      throw new BadInputException(
          "the column %s holds %s; cast it to long or string"
              .formatted(BadInputException.quote(column), type.simpleString()));
    }
    return type;
  }

  /** This network without these vertices and their edges. */
  public SparkNetwork avoiding(Object... vertices) {
    return new SparkNetwork(
        ends,
        isDirected,
        Stream.concat(avoided.stream(), names(vertices).stream()).toList(),
        maxDepth);
  }

  /** This network, searched no further than so many moves. */
  public SparkNetwork within(long moves) {
    if (moves < 0) {
      throw new IllegalArgumentException("a depth of " + moves + " is negative");
    }
    return new SparkNetwork(ends, isDirected, avoided, moves);
  }

  /**
   * Runs the search. The result has a row for each vertex that the starts reach, in no order: its
   * {@code state}, which is a long if both ends are whole numbers and else a string, and its {@code
   * depth}. Starts that are avoided are left out.
   *
   * @throws BadInputException if an end is null, or a start or an avoided name is no vertex
   */
  public Dataset<Row> depths(Object... starts) {
    Sizing sizing =
        Sizing.of(JavaSparkContext.fromSparkContext(ends.sparkSession().sparkContext()));
    int rowsPerPiece = sizing.arcs();
    JavaRDD<Piece> pieces =
        ends.toJavaRDD()
            .mapPartitions(rows -> pieces(rows, rowsPerPiece))
            .persist(StorageLevel.MEMORY_AND_DISK());
    try {
      DistributedGraph graph = DistributedGraph.of(pieces, sizing);
      ToLongFunction<String> ids =
          graph.lookUp(
              Stream.concat(avoided.stream(), names(starts).stream()).toList(), "the edges");
      Dataset<Row> depths =
          (isDirected ? graph : graph.undirected())
              .avoiding(avoided.stream().mapToLong(ids).toArray())
              .depths(
                  ends.sparkSession(), names(starts).stream().mapToLong(ids).toArray(), maxDepth);
      Column state = depths.col("state").cast(ends.schema().fields()[0].dataType());
      return depths.select(state.as("state"), depths.col("depth"));
    } catch (Exception thrown) { // Spark throws its checked exception without declaring it.
      if (thrown instanceof SparkException
          && thrown.getCause() instanceof BadInputException wrong) {
        throw wrong;
      }
      throw thrown;
    } finally {
      pieces.unpersist(false);
    }
  }

  private static List<String> names(Object[] vertices) {
    return Stream.of(vertices).map(Object::toString).toList();
  }

  private static Iterator<Piece> pieces(Iterator<Row> rows, int rowsPerPiece) {
    return Stream.generate(() -> rows)
        .takeWhile(Iterator::hasNext)
        .map(rest -> piece(rest, rowsPerPiece))
        .iterator();
  }

  private static Piece piece(Iterator<Row> rows, int most) {
    GraphBuilder graph = GraphBuilder.directed();
    for (int count = 0; count < most && rows.hasNext(); count++) {
      Row row = rows.next();
      if (row.anyNull()) {
        throw new BadInputException(
            "an end of the edge " + row + " is null; drop such rows, as with na().drop()");
      }
      if (row.get(0) instanceof Long from) {
        graph.edge(from, row.getLong(1));
      } else {
        graph.edge(row.getString(0), row.getString(1));
      }
    }
    return Piece.of(graph.build());
  }
}
