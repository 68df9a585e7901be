package dev.breadth.engine;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Series;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One command under way. Nothing that its solver throws gets out: it becomes a result. */
final class Run {
  /** How long a solver may overstay its budget before it is left behind. */
  private static final long GRACE_NANOS = 400_000_000;

  private final Command command;
  private final Cancellation cancellation;
  private final TimedInputs inputs;
  private final boolean wantsStats;
  private final boolean wantsPicture;
  private final int threads;
  private final Plan plan;
  private volatile @Nullable Budget awaited;

  private record Plan(Cases cases, Limits limits, List<String> stateColumns) {}

  /** Loads the input, unless the solver leaves that to its cases. */
  Run(Command command, Inputs inputs, Cancellation cancellation) {
    this.command = command;
    this.cancellation = cancellation;
    this.inputs = new TimedInputs(inputs);
    this.wantsStats = command.options().get(CommonOptions.STATS);
    this.wantsPicture = command.options().has(CommonOptions.DRAW);
    this.threads = command.options().get(CommonOptions.THREADS);
    this.plan = plan(command, this.inputs);
  }

  private static Plan plan(Command command, Inputs inputs) {
    Solver solver = command.solver();
    try {
      Limits limits = solver.limits(CommonOptions.limits(command.options()));
      List<String> columns = solver.stateColumns(command.options());
      Cases cases =
          solver.cases(new Request(command.question(), command.options(), command.file(), inputs));
      // The cases of a series share the cores among them.
      return new Plan(cases, cases.isNumbered() ? limits.withThreads(1) : limits, columns);
    } catch (Throwable thrown) {
      return new Plan(
          Cases.one(failing(thrown, solver)), Limits.NONE, Heading.UNKNOWN.stateColumns());
    }
  }

  private static Case failing(Throwable thrown, Solver solver) {
    Answer failure = Answer.failure(Failures.of(thrown, solver));
    return budget -> failure;
  }

  Heading heading() {
    return new Heading(
        command.question(),
        plan.cases().isNumbered(),
        command.options().get(CommonOptions.TREE),
        plan.stateColumns());
  }

  /** Answers the cases side by side, and gives their results to the sink in order. */
  void answerAll(ResultSink sink, Census census) {
    sink.begin(heading());
    InOrder.run(
        jobs(),
        plan.cases().isNumbered() ? threads : 1,
        cancellation,
        result -> {
          census.add(result.answer());
          sink.accept(result);
        },
        sink::flush);
  }

  /** The states of the case that the run is waiting for. */
  long states() {
    Budget budget = awaited;
    return budget == null ? 0 : budget.states();
  }

  /** How that case stands, and how long it may go on. */
  String remark() {
    Budget budget = awaited;
    if (budget == null) {
      return "";
    }
    String timeLeft =
        budget
            .limits()
            .timeout()
            .map(
                limit ->
                    "  "
                        + Math.max(0, limit.minusNanos(budget.elapsedNanos()).toSeconds())
                        + " s left")
            .orElse("");
    return (budget.remark() + timeLeft).strip();
  }

  /** A job for each case. If the series breaks off, a last job reports why. */
  Series<InOrder.Job<Result>> jobs() {
    Series<Case> cases = plan.cases().series();
    return new Series<>() {
      private long number;
      private boolean isBroken;

      @Override
      public Optional<InOrder.Job<Result>> next() {
        Optional<Case> next;
        try {
          next = isBroken ? Optional.empty() : cases.next();
        } catch (Throwable thrown) {
          isBroken = true;
          next = Optional.of(failing(thrown, command.solver()));
        }
        return next.isPresent() ? Optional.of(new CaseJob(next.get(), ++number)) : Optional.empty();
      }

      @Override
      public void close() {
        cases.close();
      }
    };
  }

  private final class CaseJob implements InOrder.Job<Result> {
    private final Case task;
    private final long number;
    private volatile @Nullable Budget budget;
    private long overAtNanos = -1;

    CaseJob(Case task, long number) {
      this.task = task;
      this.number = number;
    }

    @Override
    public Result run() {
      long loadedBefore = inputs.nanos();
      Budget started = plan.limits().start(cancellation);
      budget = started;
      Answer answer;
      try {
        answer = requireNonNull(task.answer(started), "it gave no answer");
      } catch (Throwable thrown) {
        answer = Answer.failure(located(Failures.of(thrown, command.solver())));
      }
      List<Field> stats = wantsStats ? stats(started, inputs.nanos() - loadedBefore) : List.of();
      return result(
          wantsPicture && number <= CommonOptions.MOST_PICTURES ? drawn(answer) : answer, stats);
    }

    /** Carries out the answer's drawing here, since that runs the solver's code too. */
    private Answer drawn(Answer answer) {
      boolean hasFailed = answer.finding() instanceof Finding.Failure;
      Budget own = plan.limits().withMaxStates(Limits.UNLIMITED).start(cancellation);
      budget = own;
      try {
        return answer
            .drawing()
            .map(drawing -> drawing.draw(own))
            .map(answer::drawnAs)
            .orElseThrow(this::noPicture);
      } catch (Throwable thrown) {
        BreadthException failure = Failures.of(thrown, command.solver());
        return hasFailed
            ? answer
            : Answer.of(
                new Finding.Failure(
                    Answer.failure(failure).status(), "--draw: " + failure.getMessage()));
      }
    }

    private BadInputException noPicture() {
      return new BadInputException(
          "'"
              + command.solver().id()
              + " "
              + command.question().name()
              + "' has no picture; leave out --draw, or ask about a route");
    }

    @Override
    public Optional<Result> overdue() {
      Budget running = budget;
      awaited = running;
      if (running == null || !running.isOver()) {
        return Optional.empty();
      }
      if (overAtNanos < 0) {
        overAtNanos = running.elapsedNanos();
      }
      return running.elapsedNanos() - overAtNanos < GRACE_NANOS
          ? Optional.empty()
          : Optional.of(result(Answer.failure(running.outOfTime()), List.of()));
    }

    private BreadthException located(BreadthException failure) {
      Optional<Pair> pair = task.pair();
      return failure instanceof BadInputException && pair.isPresent()
          ? BadInputException.at(pair.get().file(), pair.get().line(), failure.getMessage())
          : failure;
    }

    private Result result(Answer answer, List<Field> stats) {
      OptionalLong shownNumber =
          plan.cases().isNumbered() ? OptionalLong.of(number) : OptionalLong.empty();
      return new Result(shownNumber, task.pair().filter(Pair::isWellFormed), answer, stats);
    }

    private List<Field> stats(Budget spent, long loadingNanos) {
      return List.of(
          seconds("loadSeconds", inputs.nanos()),
          seconds("searchSeconds", Math.max(0, spent.elapsedNanos() - loadingNanos)),
          Field.of("states", spent.states()),
          Field.of("threads", spent.threads()));
    }
  }

  private static Field seconds(String name, long nanos) {
    return new Field(name, new Value.Decimal(BigDecimal.valueOf(nanos / 1000, 6)));
  }
}
