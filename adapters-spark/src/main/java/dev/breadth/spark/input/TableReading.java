package dev.breadth.spark.input;

import dev.breadth.domain.route.Views;
import dev.breadth.engine.Command;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphPiece;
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
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.SerializableConfiguration;
import scala.Tuple2;

/** Cuts a command's files into tasks, and has the executors read them as a graph. */
public final class TableReading {
  /** Text takes about so many bytes for an arc. */
  private static final int TEXT_BYTES_PER_ARC = 8;

  private static final int PARQUET_BYTES_PER_ARC = 2;

  /** Less than this is not worth spreading over the cores. */
  private static final int FEWEST_ARCS_PER_PIECE = 1 << 21;

  private static final int MOST_PIECE_BYTES = 1 << 28;

  /** The driver holds these words, so only the first are looked up in the whole table. */
  private static final int MOST_COMMENT_WORDS = 100_000;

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
            files.getFirst(),
            MOST_PIECE_BYTES,
            /* mayBeWhole= */ true,
            /* filters= */ true);
    this.sizing = Sizing.of(spark);
  }

  private static List<Slice> list(HadoopFiles tree, List<String> typed) {
    String current = typed.getFirst();
    try {
      List<String> names = new ArrayList<>();
      for (String name : typed) {
        current = name;
        names.addAll(tree.expand(name));
      }
      List<Slice> slices = new ArrayList<>();
      for (PartFiles.Part part : new PartFiles(tree, names).parts()) {
        current = part.name();
        tree.requireNoPipe(current);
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
      try (OpenSlice first = job.openTop(job.first(), _ -> {})) {
        isText = first.isText();
      }
      return read(isText, /* cutsFiles= */ true);
    } catch (IOException thrown) {
      throw FileErrors.reading(job.first().name, thrown);
    }
  }

  private DistributedGraph read(boolean isText, boolean cutsFiles) throws IOException {
    int pieceBytes = pieceBytes(isText ? TEXT_BYTES_PER_ARC : PARQUET_BYTES_PER_ARC);
    List<Slice[]> shares = tasks(pieceBytes, cutsFiles);
    JavaRDD<Slice[]> tasks = spark.parallelize(shares, shares.size());
    job = job.withTasks(pieceBytes, shares.size());
    JavaRDD<ReadPiece> read = readPieces(tasks, job, List.of());
    List<PieceReport> reports = reports(read);
    if (cutsFiles
        && reports.stream()
            .filter(PieceReport::hasFailed)
            .limit(1)
            .anyMatch(report -> report.mayEndInQuotes)) {
      read.unpersist(false); // A cut fell within a cell that has line breaks.
      return read(isText, /* cutsFiles= */ false);
    }
    List<String> commentVertices = commentVertices(read, reports);
    if (!commentVertices.isEmpty()) {
      JavaRDD<ReadPiece> earlier = read;
      read = readAgain(tasks, job, commentVertices, earlier);
      reports = reports(read);
      earlier.unpersist(false);
    }
    requireNoMistake(reports);
    // The checks ignore --where. Spark reads these pieces only if a check comes to need them.
    JavaRDD<Piece> unfiltered =
        pieces(
            job.conditions().isEmpty()
                ? read
                : readPieces(tasks, job.unfiltered(), commentVertices));
    if (!reports.getFirst().isWholeTable) {
      requireFitNames(reports, pieces(read));
      if (isText) {
        new TopChecks(job.unfiltered(), unfiltered, commentVertices, sizing, this::note)
            .run(files, reports);
      }
    }
    return withDirection(DistributedGraph.of(pieces(read), sizing), unfiltered, reports);
  }

  private void requireFitNames(List<PieceReport> reports, JavaRDD<Piece> pieces) {
    if (reports.stream().allMatch(report -> report.isEmpty)) {
      throw GraphPiece.noVertex(job.name());
    }
    if (reports.stream().anyMatch(report -> report.hasSpelledNumbers)) {
      NumberSpellings.requireOneEach(pieces, job.name());
    }
  }

  private static JavaRDD<ReadPiece> readPieces(
      JavaRDD<Slice[]> tasks, TableJob job, List<String> commentVertices) {
    return tasks
        .flatMap(slices -> new PieceReader(job, List.of(slices), commentVertices))
        .persist(StorageLevel.MEMORY_AND_DISK());
  }

  /** Only a task whose outcome may change reads its files a second time. */
  private static JavaRDD<ReadPiece> readAgain(
      JavaRDD<Slice[]> tasks,
      TableJob job,
      List<String> commentVertices,
      JavaRDD<ReadPiece> earlier) {
    JavaRDD<Boolean> doubts =
        earlier.map(ReadPiece::dependsOnOthers).glom().map(own -> own.contains(true));
    return tasks
        .zip(doubts)
        .zipPartitions(
            earlier,
            (own, pieces) -> {
              Tuple2<Slice[], Boolean> task = own.next();
              return task._2() ? new PieceReader(job, List.of(task._1()), commentVertices) : pieces;
            })
        .persist(StorageLevel.MEMORY_AND_DISK());
  }

  private static List<PieceReport> reports(JavaRDD<ReadPiece> read) {
    return read.map(one -> one.report).collect();
  }

  private static JavaRDD<Piece> pieces(JavaRDD<ReadPiece> read) {
    return read.flatMap(one -> Stream.ofNullable(one.piece).iterator());
  }

  private List<String> commentVertices(JavaRDD<ReadPiece> read, List<PieceReport> reports) {
    boolean isSettled =
        reports.getFirst().isWholeTable
            || !job.options().wordsOf("--comments").isEmpty()
            || reports.stream().allMatch(report -> report.commented.isEmpty());
    return isSettled
        ? List.of()
        : CommentWords.vertices(
            pieces(read),
            read.flatMap(one -> one.commentWords.iterator()).take(MOST_COMMENT_WORDS));
  }

  private int pieceBytes(int bytesPerArc) {
    long arcs = files.stream().mapToLong(file -> file.fileSize).sum() / bytesPerArc;
    long spread = Math.max(FEWEST_ARCS_PER_PIECE, arcs / sizing.cores() + 1);
    return (int) Math.min(MOST_PIECE_BYTES, bytesPerArc * Math.min(sizing.arcs(), spread));
  }

  /** A large file is cut into equal slices, and small ones share a task. */
  private List<Slice[]> tasks(int pieceBytes, boolean cutsFiles) {
    List<List<Slice>> tasks = new ArrayList<>();
    long room = -1;
    for (Slice file : files) {
      long count = cutsFiles ? Math.max(1, Math.ceilDiv(file.fileSize, pieceBytes)) : 1;
      long length = Math.ceilDiv(file.fileSize, count);
      for (long at = 0; at < count; at++) {
        if (count > 1 || length > room) {
          tasks.add(new ArrayList<>());
          room = count > 1 ? 0 : pieceBytes;
        }
        room -= length;
        tasks.getLast().add(file.range(at * length, Math.min(file.fileSize, (at + 1) * length)));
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

  /** The rule of one machine: the user's word, else the file's, else no guess. */
  private DistributedGraph withDirection(
      DistributedGraph graph, JavaRDD<Piece> unfiltered, List<PieceReport> reports) {
    List<Direction> stated = Views.map(reports, report -> report.direction);
    if (stated.contains(Direction.DIRECTED)) {
      return graph;
    }
    if (stated.contains(Direction.UNDIRECTED)) {
      return graph.undirected();
    }
    boolean filters = !job.conditions().isEmpty();
    if (!(filters ? DistributedGraph.of(unfiltered, sizing) : graph).isSymmetric()) {
      throw GraphPiece.noDirection(job.name());
    }
    return !filters || graph.isSymmetric() ? graph.undirected() : graph;
  }

  private void note(String note) {
    if (told.add(note)) {
      notes.accept(note);
    }
  }
}
