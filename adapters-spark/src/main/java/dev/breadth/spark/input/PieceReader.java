package dev.breadth.spark.input;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphPiece;
import dev.breadth.file.input.FileErrors;
import dev.breadth.spark.graph.Piece;
import dev.breadth.spi.option.Options;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the slices of one task as pieces of the graph, up to the first mistake. */
final class PieceReader implements Iterator<ReadPiece> {
  private final TableJob job;
  private final Options options;
  private final HadoopFiles files;
  private final List<Slice> allSlices;
  private final List<String> commentVertices;
  private Deque<Slice> slices;
  private @Nullable OpenSlice open;
  private String name;
  private PieceReport report = new PieceReport();
  private boolean mayBeWhole;

  /** {@code commentVertices} are added to each piece; see {@link CommentWords}. */
  PieceReader(TableJob job, List<Slice> slices, List<String> commentVertices) {
    this.job = job;
    this.options = job.options();
    this.files = job.files();
    this.allSlices = slices;
    this.commentVertices = commentVertices;
    this.slices = new ArrayDeque<>(slices);
    this.name = job.first().name;
    this.mayBeWhole = job.mayBeWhole();
  }

  @Override
  public boolean hasNext() {
    return !report.hasFailed() && (open != null || !slices.isEmpty());
  }

  @Override
  public ReadPiece next() {
    ReadPiece read = new ReadPiece();
    report = read.report;
    Map<String, Long> repeatedLines = new HashMap<>();
    try {
      GraphPiece piece = fill(read.commentWords, repeatedLines);
      if (mayBeWhole
          && hasNext()) { // It unpacks to more than a piece, so the driver must judge its first
        // row.
        closeSlice();
        slices = new ArrayDeque<>(allSlices);
        mayBeWhole = false;
        return next();
      }
      read.piece = build(piece);
    } catch (BadInputException mistake) {
      report.fail(mistake, repeatedLines);
    } catch (IOException thrown) {
      report.fail(damage(thrown), repeatedLines);
    } catch (UncheckedIOException thrown) {
      report.fail(damage(requireNonNull(thrown.getCause())), repeatedLines);
    }
    return read;
  }

  private BadInputException damage(IOException thrown) {
    return FileErrors.reading(
        name,
        thrown instanceof FileNotFoundException
            ? new IOException(
                "an executor cannot open it; put it where every machine can read it", thrown)
            : thrown);
  }

  private GraphPiece fill(List<String> commentWords, Map<String, Long> repeatedLines)
      throws IOException {
    GraphPiece piece = new GraphPiece(job.name(), options, /* beginsTable= */ mayBeWhole);
    if (!(open == null ? slices.getFirst().name : name).equals(job.first().name)) {
      try (OpenSlice first = job.openTop(job.first(), this::note)) {
        first.addTo(piece, first.top()); // The other files are checked against the first.
      }
    }
    for (long bytes = 0; bytes < job.pieceBytes() && hasNext(); ) {
      if (open == null) {
        name = slices.getFirst().name;
        open = new OpenSlice(slices.removeFirst(), files, options, job.pieceBytes(), this::note);
      }
      OpenSlice slice = open;
      try {
        if (slice.hasNext()) {
          OpenSlice.Rows rows = slice.next();
          repeatedLines.put(name, rows.repeatedLines());
          report.lines.put(name, rows.lines());
          report.mayEndInQuotes |= rows.mayEndInQuotes();
          if (commentWords.addAll(rows.commentWords())) {
            report.commented.add(name);
          }
          bytes = slice.hasNext() ? job.pieceBytes() : bytes + rows.bytes();
          long before = piece.edges();
          slice.addTo(piece, rows.portion());
          report.edges.put(name, piece.edges() - before);
        }
        if (!commentVertices.isEmpty()) {
          new Additions(commentVertices, List.of()).addTo(piece, slice.top());
        }
      } catch (IOException | RuntimeException thrown) {
        closeSlice();
        throw thrown;
      }
      if (!slice.hasNext()) {
        closeSlice();
      }
    }
    return piece;
  }

  private void closeSlice() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  private void note(String note) {
    report.notes.add(note);
  }

  private Piece build(GraphPiece piece) {
    report.isWholeTable = mayBeWhole;
    Graph kept = filter(piece.build(mayBeWhole));
    report.isEmpty = kept.vertexCount() == 0;
    report.hasSpelledNumbers = piece.hasSpelledNumbers();
    report.direction =
        !mayBeWhole
            ? piece.direction()
            : kept.isDirected() ? Direction.DIRECTED : Direction.UNDIRECTED;
    return Piece.of(kept);
  }

  private Graph filter(Graph graph) {
    List<Condition> conditions = job.conditions();
    if (conditions.isEmpty() || graph.vertexCount() == 0) {
      return graph;
    }
    try {
      return graph.where(conditions.toArray(new Condition[0]));
    } catch (BadInputException wrong) {
      throw wrong.place().isPresent()
          ? wrong
          : new BadInputException(
              job.command().file().orElseThrow() + ": " + wrong.getMessage(), wrong);
    }
  }
}
