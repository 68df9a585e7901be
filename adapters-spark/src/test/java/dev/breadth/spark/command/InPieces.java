package dev.breadth.spark.command;

import dev.breadth.spark.LocalSpark;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The setup of tests whose files are cut into pieces of a few lines. */
abstract class InPieces {
  @TempDir Path folder;
  BothWays both;

  @BeforeEach
  final void cutIntoPieces() {
    both = new BothWays(folder);
    LocalSpark.limitTasksTo(100);
  }
}
