package dev.breadth.spi.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Options;
import java.util.List;

/** The port through which solvers get their input. */
public interface Inputs {
  /** The file name that stands for standard input. */
  String STANDARD_INPUT = "-";

  /**
   * Reads a file in whichever format of that model fits it.
   *
   * @throws BadInputException if it cannot be read
   */
  <M> M read(String file, Class<M> model, Options options);

  /** Of several models, the one whose format fits the file best; the earlier one on a tie. */
  Class<?> bestModel(String file, List<Class<?>> models, Options options);
}
