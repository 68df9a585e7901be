import static org.apache.spark.sql.functions.col;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.graphframes.GraphFrame;
import org.graphframes.lib.ConnectedComponents;
import org.graphframes.lib.ShortestPaths;

/**
 * The sizes of the layers, or without a start those of the components, of an undirected edge list.
 *
 * <p>Usage: GraphFramesPeer ALGORITHM FILE [START]
 */
public final class GraphFramesPeer {
  public static void main(String[] words) throws Exception {
    SparkSession spark =
        SparkSession.builder()
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", "false")
            .config("spark.log.level", "ERROR")
            .config("spark.sql.shuffle.partitions", "4")
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .getOrCreate();
    spark.sparkContext().setCheckpointDir(Files.createTempDirectory("checkpoints").toString());
    Dataset<Row> listed =
        spark.read().schema("src long, dst long").option("sep", " ").csv(words[1]);
    Dataset<Row> sizes =
        words.length > 2
            ? layers(listed, words[0], Long.parseLong(words[2]))
            : components(listed, words[0]);
    sizes.collectAsList().forEach(size -> System.out.println(size.getLong(1)));
    spark.stop();
  }

  private static Dataset<Row> layers(Dataset<Row> listed, String algorithm, long start) {
    Dataset<Row> edges = listed.union(listed.select(col("dst"), col("src"))).cache();
    Dataset<Row> vertices = edges.select(col("src").as("id")).distinct().cache();
    ShortestPaths search = GraphFrame.apply(vertices, edges).shortestPaths();
    search.landmarks(new ArrayList<Object>(List.of(start))).setAlgorithm(algorithm);
    Dataset<Row> depths = search.run().select(col("distances").getItem(start).as("depth"));
    return depths.na().drop().groupBy("depth").count().orderBy("depth");
  }

  /** Components take no notice of direction, so each edge is given once. */
  private static Dataset<Row> components(Dataset<Row> listed, String algorithm) {
    Dataset<Row> edges = listed.cache();
    Dataset<Row> vertices =
        edges.select(col("src").as("id")).union(edges.select("dst")).distinct().cache();
    ConnectedComponents search = GraphFrame.apply(vertices, edges).connectedComponents();
    search.setAlgorithm(algorithm);
    return search.run().groupBy("component").count().orderBy(col("count").desc());
  }
}
