package dev.breadth.spark.input;

import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphPiece;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.input.Portion;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import scala.Tuple2;

/**
 * Vertices and edges from elsewhere in the table, which the readers' checks need to judge a piece
 * as they would judge the whole. A piece takes them as one more file.
 */
final class Additions extends TableFormat {
  private final List<String> vertices;
  private final List<Tuple2<String, String>> edges;

  Additions(List<String> vertices, List<Tuple2<String, String>> edges) {
    super("additions", "");
    this.vertices = vertices;
    this.edges = edges;
  }

  /** {@code any} only lends its name. */
  void addTo(GraphPiece piece, Portion any) throws IOException {
    piece.add(this, any, Map.of());
  }

  @Override
  protected void readRows(GraphLoad load) {
    load.readCommasAsPoints(); // That holds if it does in every file, so the real ones decide.
    EdgeWriter writer = load.writer().numbers();
    vertices.forEach(name -> writer.vertex(writer.key(name)));
    edges.forEach(edge -> writer.edge(writer.key(edge._1()), writer.key(edge._2())));
    writer.flush();
  }
}
