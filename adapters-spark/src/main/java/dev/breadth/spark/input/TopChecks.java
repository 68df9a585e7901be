package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphPiece;
import dev.breadth.spark.graph.DistributedGraph;
import dev.breadth.spark.graph.Piece;
import dev.breadth.spark.graph.Sizing;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * Judges the first lines of text that was read in pieces: whether a file has the edges that its
 * header states, and whether the table's first row is an edge at all. The readers' own checks do
 * that, on the top of the file together with the few vertices and edges of the rest that matter.
 *
 * @param pieces those of the whole table, with all rows
 * @param commentVertices see {@link CommentWords}
 */
record TopChecks(
    TableJob job,
    JavaRDD<Piece> pieces,
    List<String> commentVertices,
    Sizing sizing,
    Consumer<String> notes) {
  /** A name that no table has. */
  private static final String STAND_IN = "\uffff";

  void run(List<Slice> files, List<PieceReport> reports) throws IOException {
    Map<String, List<Long>> edgesOfPieces = new HashMap<>();
    Set<String> commented = new HashSet<>();
    for (PieceReport report : reports) {
      report.edges.forEach(
          (file, edges) -> edgesOfPieces.computeIfAbsent(file, _ -> new ArrayList<>()).add(edges));
      commented.addAll(report.commented);
    }
    for (Slice file : files) {
      List<Long> edges = edgesOfPieces.getOrDefault(file.name, List.of());
      if (isFirst(file) || (edges.size() > 1 && commented.contains(file.name))) {
        requireStatedCounts(file, edges);
      }
    }
    requireNoLoneFirstRow();
  }

  private boolean isFirst(Slice file) {
    return file.name.equals(job.first().name);
  }

  /** Each piece of a file but the first has the edges of the top a second time. */
  private void requireStatedCounts(Slice file, List<Long> edgesOfPieces) throws IOException {
    long repeated =
        (edgesOfPieces.size() - 1)
            * top(file, job.options(), /* beginsTable= */ false, List.of()).edges();
    long edges = edgesOfPieces.stream().mapToLong(Long::longValue).sum() - repeated;
    try {
      top(file, job.options(), /* beginsTable= */ false, List.of()).requireEdgeCount(edges);
    } catch (BadInputException mayBeWrong) {
      // A first row counts the vertices only if they all lie within that count.
      List<Tuple2<String, String>> more = new ArrayList<>(edgesAt(firstEdge(topGraph())));
      pieces
          .flatMap(piece -> outerNames(piece.names()).iterator())
          .collect()
          .forEach(name -> more.add(new Tuple2<>(name, name)));
      top(file, job.options(), /* beginsTable= */ false, more).requireEdgeCount(edges);
    }
  }

  /** The least name and the two greatest. */
  private static List<String> outerNames(List<String> names) {
    return IntStream.of(0, names.size() - 2, names.size() - 1)
        .filter(vertex -> vertex >= 0 && vertex < names.size())
        .mapToObj(names::get)
        .toList();
  }

  /**
   * A header shows as a first row that no other edge touches, in a graph where that is rare. The
   * top cannot tell how rare, so its other vertices are all joined, and the pieces are asked.
   */
  private void requireNoLoneFirstRow() throws IOException {
    Graph top = topGraph();
    List<String> first = firstEdge(top);
    List<Tuple2<String, String>> more = new ArrayList<>();
    IntStream.range(0, top.vertexCount())
        .mapToObj(top.names()::name)
        .filter(name -> !first.contains(name))
        .forEach(name -> more.add(new Tuple2<>(name, STAND_IN)));
    if (refusalOfFirstRow(more).isEmpty()) {
      return;
    }
    more.addAll(edgesAt(first));
    Optional<BadInputException> refusal = refusalOfFirstRow(more);
    if (refusal.isPresent() && areLoneEdgesRare()) {
      throw refusal.get();
    }
  }

  private Optional<BadInputException> refusalOfFirstRow(List<Tuple2<String, String>> more)
      throws IOException {
    try {
      top(job.first(), job.options(), /* beginsTable= */ true, more)
          .build(/* isWholeTable= */ false);
      return Optional.empty();
    } catch (BadInputException refusal) {
      return Optional.of(refusal);
    }
  }

  private boolean areLoneEdgesRare() {
    Map<Long, Long> components = DistributedGraph.of(pieces, sizing).componentSizes();
    long vertices =
        components.entrySet().stream().mapToLong(size -> size.getKey() * size.getValue()).sum();
    return GraphPiece.areLoneEdgesRare(2 * components.getOrDefault(2L, 0L), vertices);
  }

  /** A graph knows the order of its rows only if it keeps a column. */
  private Graph topGraph() throws IOException {
    Options keepingRows = job.options().with(ImpliedOptions.KEPT_COLUMNS, List.of("1"));
    return top(job.first(), keepingRows, /* beginsTable= */ false, List.of())
        .build(/* isWholeTable= */ false);
  }

  /** The names of its ends; none if there is no row. */
  private static List<String> firstEdge(Graph graph) {
    return graph
        .table()
        .filter(rows -> rows.size() > 0)
        .map(rows -> List.of(graph.names().name(rows.from(0)), graph.names().name(rows.to(0))))
        .orElse(List.of());
  }

  private List<Tuple2<String, String>> edgesAt(List<String> vertices) {
    return pieces
        .flatMap(
            piece -> vertices.stream().flatMap(name -> piece.someEdgesAt(name).stream()).iterator())
        .collect();
  }

  private GraphPiece top(
      Slice file, Options options, boolean beginsTable, List<Tuple2<String, String>> more)
      throws IOException {
    GraphPiece piece = new GraphPiece(job.name(), options, beginsTable);
    try (OpenSlice slice = job.openTop(file, notes)) {
      if (!isFirst(file)) { // The readers judge the first row of the file that they get first.
        new Additions(List.of(), List.of()).addTo(piece, slice.top());
      }
      slice.addTo(piece, slice.top());
      new Additions(commentVertices, more).addTo(piece, slice.top());
    }
    return piece;
  }
}
