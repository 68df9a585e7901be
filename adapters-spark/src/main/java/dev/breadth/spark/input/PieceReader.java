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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Reads the slices of one task as pieces of the graph, up to the first mistake. */
final class PieceReader implements Iterator<Tuple2<PieceReport, Piece[]>> {
  private final TableJob job;
  private final Options options;
  private final HadoopFiles files;
  private final Deque<Slice> slices;
  private @Nullable OpenSlice open;
  private String name;
  private PieceReport report = new PieceReport();
  private boolean beginsTable;

  PieceReader(TableJob job, List<Slice> slices, boolean isFirstTask) {
    this.job = job;
    this.options = job.options();
    this.files = job.files();
    this.slices = new ArrayDeque<>(slices);
    this.name = job.first().name;
    this.beginsTable = isFirstTask;
  }

  @Override
  public boolean hasNext() {
    return !report.hasFailed() && (open != null || !slices.isEmpty());
  }

  /** The report, and the piece unless there is a mistake. */
  @Override
  public Tuple2<PieceReport, Piece[]> next() {
    report = new PieceReport();
    Piece[] pieces = {};
    Map<String, Long> repeatedLines = new HashMap<>();
    try {
      pieces = new Piece[] {read(repeatedLines)};
    } catch (BadInputException mistake) {
      report.fail(mistake, repeatedLines);
    } catch (IOException thrown) {
      report.fail(damage(thrown), repeatedLines);
    } catch (UncheckedIOException thrown) {
      report.fail(damage(requireNonNull(thrown.getCause())), repeatedLines);
    }
    beginsTable = false;
    return new Tuple2<>(report, pieces);
  }

  private BadInputException damage(IOException thrown) {
    return FileErrors.reading(
        name,
        thrown instanceof FileNotFoundException
            ? new IOException(
                "an executor cannot open it; put it where every machine can read it", thrown)
            : thrown);
  }

  private Piece read(Map<String, Long> repeatedLines) throws IOException {
    GraphPiece piece = new GraphPiece(job.name(), options, beginsTable);
    if (!beginsTable && !(open == null ? slices.getFirst().name : name).equals(job.first().name)) {
      job.addTop(piece, this::note); // The other files are checked against the first.
    }
    boolean isWhole = beginsTable && job.hasOneTask();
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
          isWhole &= rows.portion().isWhole();
          bytes = slice.hasNext() ? job.pieceBytes() : bytes + rows.bytes();
          slice.addTo(piece, rows.portion());
        }
      } catch (IOException | RuntimeException thrown) {
        slice.close();
        throw thrown;
      }
      if (!slice.hasNext()) {
        slice.close();
        open = null;
      }
    }
    return build(piece, isWhole && !hasNext());
  }

  private void note(String note) {
    report.notes.add(note);
  }

  private Piece build(GraphPiece piece, boolean isWhole) {
    report.edges = piece.edges();
    Graph listed = piece.build(isWhole);
    Graph kept = filter(listed);
    report.isWholeTable = isWhole;
    report.isEmpty = listed.vertexCount() == 0;
    report.hasSpelledNumbers = !isWhole && piece.hasSpelledNumbers();
    report.direction =
        !isWhole
            ? piece.direction()
            : kept.isDirected() ? Direction.DIRECTED : Direction.UNDIRECTED;
    return Piece.of(
        kept,
        Optional.of(listed).filter(all -> all != kept && report.direction == Direction.UNSAID));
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
