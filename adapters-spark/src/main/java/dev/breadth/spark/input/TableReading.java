package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.engine.Command;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphPiece;
import dev.breadth.file.format.graph.NumberSpelling;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.PartFiles;
import dev.breadth.spark.graph.DistributedGraph;
import dev.breadth.spark.graph.Piece;
import dev.breadth.spark.graph.Sizing;
import dev.breadth.spi.ImpliedOptions;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.SerializableConfiguration;
import scala.Tuple2;

/** Has the executors read a command's files, and makes the checks that need the whole table. */
public final class TableReading {
  /** Text takes about so many bytes for an arc. */
  private static final int TEXT_BYTES_AN_ARC = 8;

  private static final int PARQUET_BYTES_AN_ARC = 2;

  /** Less than this is not worth spreading over the cores. */
  private static final int FEWEST_ARCS_A_PIECE = 1 << 21;

  private static final int MOST_PIECE_BYTES = 1 << 28;

  private final JavaSparkContext spark;
  private final Sizing sizing;
  private final Consumer<String> notes;
  private final List<Slice> files;
  private TableJob job;

  /** Many pieces make the same note. */
  private final Set<String> told = new HashSet<>();

  /** {@code words} are those of a command that names at least one file. */
  public TableReading(JavaSparkContext spark, List<String> words, Consumer<String> notes) {
    Command command = GraphCommands.parse(words);
    List<String> names = new ArrayList<>(command.options().get(ImpliedOptions.MORE_FILES));
    names.add(0, command.file().orElseThrow());
    this.spark = spark;
    this.notes = notes;
    this.files = list(new HadoopFiles(spark.hadoopConfiguration()), names);
    this.job =
        new TableJob(
            List.copyOf(words),
            new SerializableConfiguration(spark.hadoopConfiguration()),
            PartFiles.nameOf(names),
            files.get(0),
            MOST_PIECE_BYTES,
            /* hasOneTask= */ true);
    this.sizing = Sizing.of(spark);
  }

  private static List<Slice> list(HadoopFiles tree, List<String> typed) {
    String current = typed.get(0);
    try {
      List<String> names = new ArrayList<>();
      for (String name : typed) {
        current = name;
        names.addAll(tree.expand(name));
      }
      List<Slice> slices = new ArrayList<>();
      for (PartFiles.Part part : new PartFiles(tree, names).parts()) {
        current = part.name();
        long size = tree.size(current).orElseThrow(() -> new NoSuchFileException(part.name()));
        slices.add(
            new Slice(current, tree.address(current).toString(), part.constants(), size, 0, size));
      }
      return slices;
    } catch (IOException thrown) {
      throw FileErrors.reading(current, thrown);
    }
  }

  /** The full addresses of the table's files. */
  public List<String> addresses() {
    return Views.map(files, file -> file.address);
  }

  public DistributedGraph read() {
    try {
      boolean isText;
      try (OpenSlice first = job.openTop(note -> {})) {
        isText = first.isText();
      }
      return read(isText, /* cutsFiles= */ true);
    } catch (IOException thrown) {
      throw FileErrors.reading(job.first().name, thrown);
    }
  }

  private DistributedGraph read(boolean isText, boolean cutsFiles) throws IOException {
    int pieceBytes = pieceBytes(isText ? TEXT_BYTES_AN_ARC : PARQUET_BYTES_AN_ARC);
    List<Slice[]> tasks = tasks(pieceBytes, cutsFiles);
    job = job.withTasks(pieceBytes, tasks.size());
    TableJob sent = job;
    JavaRDD<Tuple2<PieceReport, Piece[]>> read =
        spark
            .parallelize(tasks, tasks.size())
            .mapPartitionsWithIndex(
                (index, own) ->
                    new PieceReader(sent, List.of(own.next()), /* isFirstTask= */ index == 0),
                false)
            .persist(StorageLevel.MEMORY_AND_DISK());
    List<PieceReport> reports = read.map(Tuple2::_1).collect();
    if (cutsFiles
        && reports.stream()
            .filter(PieceReport::hasFailed)
            .limit(1)
            .anyMatch(report -> report.mayEndInQuotes)) {
      read.unpersist(false); // A cut fell within a cell that has line breaks.
      return read(isText, /* cutsFiles= */ false);
    }
    requireNoMistake(reports);
    JavaRDD<Piece> pieces = read.flatMap(one -> List.of(one._2()).iterator());
    if (!reports.get(0).isWholeTable) {
      checkWhole(reports, pieces, isText);
    }
    return withDirection(DistributedGraph.of(pieces, sizing), reports);
  }

  private int pieceBytes(int bytesAnArc) {
    long arcs = files.stream().mapToLong(file -> file.fileSize).sum() / bytesAnArc;
    long spread = Math.max(FEWEST_ARCS_A_PIECE, arcs / sizing.cores() + 1);
    return (int) Math.min(MOST_PIECE_BYTES, bytesAnArc * Math.min(sizing.arcs(), spread));
  }

  /** A large file is cut into equal slices, and small ones share a task. */
  private List<Slice[]> tasks(int pieceBytes, boolean cutsFiles) {
    List<List<Slice>> tasks = new ArrayList<>();
    long room = -1;
    for (Slice file : files) {
      long count = cutsFiles ? Math.max(1, (file.fileSize + pieceBytes - 1) / pieceBytes) : 1;
      long length = (file.fileSize + count - 1) / count;
      for (long at = 0; at < count; at++) {
        if (count > 1 || length > room) {
          tasks.add(new ArrayList<>());
          room = count > 1 ? 0 : pieceBytes;
        }
        room -= length;
        tasks
            .get(tasks.size() - 1)
            .add(file.range(at * length, Math.min(file.fileSize, (at + 1) * length)));
      }
    }
    return tasks.stream().map(task -> task.toArray(Slice[]::new)).toList();
  }

  private void requireNoMistake(List<PieceReport> reports) {
    Map<String, Long> linesBefore = new HashMap<>();
    for (PieceReport report : reports) {
      report.notes.forEach(this::note);
      report.requireNoMistake(linesBefore);
      report.lines.forEach((file, lines) -> linesBefore.merge(file, lines, Long::sum));
    }
  }

  private void checkWhole(List<PieceReport> reports, JavaRDD<Piece> pieces, boolean isText)
      throws IOException {
    if (reports.stream().allMatch(report -> report.isEmpty)) {
      throw GraphPiece.noVertex(job.name());
    }
    if (isText && files.size() == 1) {
      GraphPiece top = new GraphPiece(job.name(), job.options(), /* beginsTable= */ false);
      job.addTop(top, this::note);
      long repeats = reports.stream().filter(report -> !report.lines.isEmpty()).count() - 1;
      top.requireEdgeCount(
          reports.stream().mapToLong(report -> report.edges).sum() - repeats * top.edges());
    }
    if (reports.stream().anyMatch(report -> report.hasSpelledNumbers)) {
      requireOneSpelling(pieces);
    }
  }

  /** Pieces that do not share a vertex may still spell its number in two ways. */
  private void requireOneSpelling(JavaRDD<Piece> pieces) {
    List<Tuple2<String, String>> twins =
        pieces
            .flatMap(piece -> piece.names().iterator())
            .mapToPair(
                name ->
                    new Tuple2<>(NumberSpelling.plain(name).orElse(name), new Tuple2<>(name, name)))
            .reduceByKey(
                (one, other) ->
                    one._1().equals(one._2())
                        ? (other._1().equals(other._2())
                            ? new Tuple2<>(one._1(), other._1())
                            : other)
                        : one)
            .values()
            .filter(names -> !names._1().equals(names._2()))
            .take(1);
    if (!twins.isEmpty()) {
      throw new BadInputException(
          job.name() + ": " + NumberSpelling.twoWays(twins.get(0)._1(), twins.get(0)._2()));
    }
  }

  /** The rule of one machine: the user's word, else the file's, else no guess. */
  private DistributedGraph withDirection(DistributedGraph graph, List<PieceReport> reports) {
    List<Direction> stated = Views.map(reports, report -> report.direction);
    if (stated.contains(Direction.DIRECTED)) {
      return graph;
    }
    if (stated.contains(Direction.UNDIRECTED)) {
      return graph.undirected();
    }
    if (!graph.isSymmetric(/* beforeFilter= */ true)) {
      throw GraphPiece.noDirection(job.name());
    }
    return job.conditions().isEmpty() || graph.isSymmetric(/* beforeFilter= */ false)
        ? graph.undirected()
        : graph;
  }

  private void note(String note) {
    if (told.add(note)) {
      notes.accept(note);
    }
  }
}
