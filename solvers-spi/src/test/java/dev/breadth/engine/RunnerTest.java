package dev.breadth.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

final class RunnerTest {
  private final Cancellation cancellation = new Cancellation();
  private final Inputs inputs = mock(Inputs.class);
  private final List<Result> results = new ArrayList<>();

  private static Answer steps(long steps) {
    return Answer.of(new Finding.Steps(steps));
  }

  private static Command command(Function<Request, Cases> cases, String... options) {
    Solver solver =
        new Solver() {
          @Override
          public String id() {
            return "fake";
          }

          @Override
          public String summary() {
            return "";
          }

          @Override
          public Cases cases(Request request) {
            return cases.apply(request);
          }
        };
    return new Command(
        solver,
        Question.STEPS,
        Optional.of("in.txt"),
        new Syntax(List.of(CommonOptions.ALL)).parse(List.of(options)).options());
  }

  private static Command series(List<Case> cases, String... options) {
    return command(_ -> Cases.each(Series.of(cases), Case::answer), options);
  }

  @Test
  void aSolverThatStatesNoCaseIsAtFault() {
    assertThat(run(command(_ -> new Cases(Series.of(List.of()), /* isNumbered= */ false))))
        .isEqualTo(Status.FAULT);
    assertThat(results).hasSize(1);
  }

  private Status run(Command command) {
    return new Runner(cancellation, new Progress())
        .run(
            command,
            inputs,
            new ResultSink() {

              @Override
              public void accept(Result result) {
                results.add(result);
              }
            })
        .worst();
  }

  private List<Status> statuses() {
    return results.stream().map(result -> result.answer().status()).toList();
  }

  @Test
  void readsThroughOnePortAndWritesThroughTheOther() {
    when(inputs.read("in.txt", Long.class, Options.NONE)).thenReturn(7L);
    ResultSink sink = mock(ResultSink.class);

    new Runner(cancellation, new Progress())
        .run(command(request -> Cases.one(_ -> steps(request.read(Long.class)))), inputs, sink);

    InOrder order = inOrder(sink);
    order.verify(sink).begin(argThat(heading -> heading.question().equals(Question.STEPS)));
    order.verify(sink).accept(Result.of(steps(7), List.of()));
  }

  @Test
  void aSingleCaseIsAnsweredOnTheThreadThatPlannedIt() {
    List<Thread> threads = new ArrayList<>();

    run(
        command(_ -> {
          threads.add(Thread.currentThread());
          return Cases.one(_ -> {
            threads.add(Thread.currentThread());
            return steps(0);
          });
        }));

    assertThat(threads).containsExactly(threads.getFirst(), threads.getFirst());
  }

  @Test
  void cancellingWhilePlanningStartsNoCase() {
    run(
        command(_ -> {
          cancellation.request();
          return Cases.one(_ -> steps(0));
        }));

    assertThat(statuses()).containsExactly(Status.LIMIT);
  }

  @Test
  void severalCasesWithoutNumbersAreAllAnswered() {
    List<Case> cases = List.of(_ -> steps(1), _ -> steps(2));

    run(command(_ -> new Cases(Series.of(cases), /* isNumbered= */ false)));

    assertThat(Views.map(results, Result::answer)).containsExactly(steps(1), steps(2));
  }

  @Test
  void manyCasesComeInOrder() {
    run(series(Views.<Case>of(100_000, index -> _ -> steps(index)), "--threads", "4"));

    assertThat(Views.map(results, Result::answer).equals(Views.of(100_000, RunnerTest::steps)))
        .isTrue();
    assertThat(results.get(99_999).number()).hasValue(100_000);
  }

  @Test
  void aSinkThatFailsEndsAnEndlessSeries() {
    ResultSink sink = mock(ResultSink.class);
    doThrow(new IllegalStateException("disk full")).when(sink).accept(any());
    Command endless = command(_ -> Cases.each(() -> Optional.of(1), (item, _) -> steps(item)));

    assertThatThrownBy(() -> new Runner(cancellation, new Progress()).run(endless, inputs, sink))
        .hasMessage("disk full");
  }

  @Test
  void whateverACaseThrowsSpoilsItAlone() {
    Status worst =
        run(
            series(
                List.of(
                    _ -> {
                      throw new OutOfMemoryError();
                    },
                    _ -> {
                      throw new StackOverflowError();
                    },
                    _ -> null,
                    _ -> {
                      throw new BadInputException("no");
                    },
                    _ -> steps(1))));

    assertThat(statuses())
        .containsExactly(Status.LIMIT, Status.FAULT, Status.FAULT, Status.BAD_INPUT, Status.SOLVED);
    assertThat(worst).isEqualTo(Status.FAULT);
  }

  @Test
  void aCaseThatIgnoresItsDeadlineIsLeftBehind() {
    Semaphore never = new Semaphore(0);
    Case stuck =
        _ -> {
          never.acquireUninterruptibly();
          return steps(0);
        };

    run(series(List.of(stuck, _ -> steps(1)), "--threads", "1", "--timeout", "10ms"));
    never.release();

    assertThat(statuses()).containsExactly(Status.LIMIT, Status.SOLVED);
  }

  @Test
  void aSingleCaseThatIgnoresItsDeadlineIsLeftBehind() {
    Semaphore never = new Semaphore(0);
    Case stuck =
        _ -> {
          never.acquireUninterruptibly();
          return steps(0);
        };

    run(command(_ -> Cases.one(stuck), "--timeout", "10ms"));
    never.release();

    assertThat(statuses()).containsExactly(Status.LIMIT);
  }

  @Test
  void aCaseThatIsWrappingUpIsWaitedFor() {
    Case slowToFinish =
        budget -> {
          budget.wrapUp();
          while (budget.elapsedNanos() < 2 * GracePeriod.GRACE_NANOS) {
            LockSupport.parkNanos(GracePeriod.GRACE_NANOS / 10);
          }
          return steps(0);
        };

    assertThat(run(series(List.of(slowToFinish), "--timeout", "10ms"))).isEqualTo(Status.SOLVED);
  }

  @Test
  void aSolverThatNeverStatesItsCasesIsLeftBehind() {
    Semaphore never = new Semaphore(0);

    Status worst =
        run(
            command(
                _ -> {
                  never.acquireUninterruptibly();
                  return Cases.one(_ -> steps(0));
                },
                "--timeout",
                "10ms"));
    never.release();

    assertThat(worst).isEqualTo(Status.LIMIT);
  }

  @Test
  void cancellingReportsTheCaseUnderWayAndStartsNoOther() {
    Case interrupted =
        budget -> {
          cancellation.request();
          budget.check();
          return steps(0);
        };

    run(series(List.of(_ -> steps(1), interrupted, _ -> steps(2)), "--threads", "1"));

    assertThat(statuses()).containsExactly(Status.SOLVED, Status.LIMIT);
  }
}
