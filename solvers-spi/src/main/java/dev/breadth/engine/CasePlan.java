package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.util.List;

/** What a solver made of a command: the cases, and how to answer and show them. */
record CasePlan(
    Command command, TimedInputs inputs, Series<Case> cases, Limits limits, Heading heading) {
  /** Asks the solver, which loads its input now unless it leaves that to its cases. */
  static CasePlan of(Command command, TimedInputs inputs, Limits asked) {
    Solver solver = command.solver();
    Options options = command.options();
    try {
      Limits limits = solver.limits(asked);
      List<String> stateColumns = solver.stateColumns(options);
      Cases cases = solver.cases(new Request(command.question(), options, command.file(), inputs));
      List<Column> columns =
          cases.columns().isEmpty() ? Tables.columnsOf(command) : cases.columns();
      return new CasePlan(
          command,
          inputs,
          cases.series(),
          cases.isNumbered() ? limits.withThreads(1) : limits, // A series shares out the cores.
          new Heading(
              command.question(),
              cases.isNumbered(),
              columns,
              stateColumns,
              solver.endsOf(options)));
    } catch (Throwable thrown) {
      return failed(command, inputs, Failures.of(thrown, solver));
    }
  }

  static CasePlan failed(Command command, TimedInputs inputs, BreadthException failure) {
    Case failing = budget -> Answer.failure(failure);
    return new CasePlan(
        command, inputs, Series.of(List.of(failing)), Limits.NONE, Heading.ofFacts());
  }

  boolean isNumbered() {
    return heading.isNumbered();
  }
}
