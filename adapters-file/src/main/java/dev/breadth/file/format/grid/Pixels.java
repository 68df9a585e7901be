package dev.breadth.file.format.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.domain.grid.WorldFrame;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A picture with each pixel turned into the number of a symbol, row by row. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Pixels(int rows, int columns, byte[] symbols) {
  /** White, and opaque. */
  static final int FULL = 255;

  /** Picks a pixel's symbol. */
  @FunctionalInterface
  interface Classifier {
    /** Both run from 0 to {@link #FULL}. */
    int symbolOf(int gray, int alpha);
  }

  /** {@code isTurned} says whether to apply an orientation tag, as viewers do. */
  static Pixels read(Source source, Classifier classifier, boolean isTurned) throws IOException {
    return Pgm.begins(source.firstLine())
        ? Pgm.read(source, classifier)
        : ImageDecoder.read(source, classifier, isTurned);
  }

  /** Checks the size that a header states, before anything of that size is decoded. */
  static Pixels allocate(String file, long rows, long columns, int decodedBytesPerPixel) {
    Optional<String> problem = Grid.sizeProblem(rows, columns);
    if (problem.isPresent()) {
      throw new BadInputException(file + ": " + problem.get());
    }
    Memory.reserve(rows * columns * (1 + decodedBytesPerPixel), file);
    return new Pixels((int) rows, (int) columns, new byte[(int) (rows * columns)]);
  }

  Grid toGrid(List<Symbol> legend, Optional<WorldFrame> frame) {
    return new Grid(rows, columns, symbols, legend, /* isTyped= */ false, frame);
  }
}
