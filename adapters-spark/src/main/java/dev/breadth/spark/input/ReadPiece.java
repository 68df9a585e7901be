package dev.breadth.spark.input;

import dev.breadth.spark.graph.Piece;
import java.io.Serializable;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** What came of reading some rows. Only the report goes to the driver. */
final class ReadPiece implements Serializable {
  final PieceReport report = new PieceReport();

  /** See {@link CommentWords}. */
  final ArrayList<String> commentWords = new ArrayList<>();

  /** Null if there is a mistake. */
  @Nullable Piece piece;

  /** Whether the vertices of other pieces could change the outcome. */
  boolean dependsOnOthers() {
    return report.hasFailed() || !commentWords.isEmpty();
  }
}
