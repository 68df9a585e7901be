package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Options;
import java.util.List;

/** What a solver made of a command: the cases, and how to answer and show them. */
record CasePlan(
    Command command, TimedInputs inputs, Cases cases, Limits limits, List<String> stateColumns) {
  /** Asks the solver, which loads its input now unless it leaves that to its cases. */
  static CasePlan of(Command command, TimedInputs inputs, Limits asked) {
    Solver solver = command.solver();
    try {
      Limits limits = solver.limits(asked);
      List<String> columns = solver.stateColumns(command.options());
      Cases cases =
          solver.cases(new Request(command.question(), command.options(), command.file(), inputs));
      // The cases of a series share the cores among them.
      return new CasePlan(
          command, inputs, cases, cases.isNumbered() ? limits.withThreads(1) : limits, columns);
    } catch (Throwable thrown) {
      return failed(command, inputs, Failures.of(thrown, solver));
    }
  }

  static CasePlan failed(Command command, TimedInputs inputs, BreadthException failure) {
    return new CasePlan(
        command,
        inputs,
        Cases.one(budget -> Answer.failure(failure)),
        Limits.NONE,
        Heading.UNKNOWN.stateColumns());
  }

  boolean isNumbered() {
    return cases.isNumbered();
  }

  Heading heading() {
    Options options = command.options();
    return new Heading(
        command.question(),
        isNumbered(),
        options.get(CommonOptions.TREE),
        stateColumns,
        only(options.wordsOf("--from")),
        only(options.wordsOf("--to")));
  }

  private static String only(List<String> words) {
    return words.size() == 1 ? words.get(0) : "";
  }
}
