package dev.breadth.engine;

import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Options;
import java.util.Optional;

/** A parsed {@code SOLVER [QUESTION] [FILE] [OPTIONS]}. */
public record Command(Solver solver, Question question, Optional<String> file, Options options) {
  /** This command, with {@code defaults} for the options that it leaves out. */
  public Command withDefaults(Options defaults) {
    return new Command(solver, question, file, options.over(defaults));
  }
}
