package dev.breadth.cli.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Progress;
import dev.breadth.engine.judge.Execution;
import dev.breadth.engine.judge.Generate;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.engine.judge.Program;
import dev.breadth.engine.judge.Report;
import dev.breadth.engine.judge.Stress;
import dev.breadth.engine.judge.Verdict;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The search for a failure, with programs that run in this JVM. */
class StressTest {
  private static final Execution TIMED_OUT =
      new Execution(Execution.Ending.TIMED_OUT, 0, "", "still busy");
  private static final GuardedProblem<?> CHASE = Contestants.problem("boj-1697");
  private static final Program RIGHT = Contestants.of(StressTest::solve);

  private static String solve(String input) {
    return Contestants.solve("boj-1697", Mistake.NONE, input);
  }

  private static int target(String input) {
    return new NumberContestant(input.substring(input.indexOf(' ')), Mistake.NONE).number();
  }

  private static Report.Counterexample failure(Program program) {
    return Contestants.stress(CHASE, program, 4, 1, 200).counterexample().orElseThrow();
  }

  @Test
  void givesTheSameReportOnAnyNumberOfThreads() {
    Program rare =
        Contestants.of(input -> target(input) > 20 && target(input) % 7 == 3 ? "?" : solve(input));
    for (long seed = 0; seed < 3; seed++) {
      Report alone = Contestants.stress(CHASE, rare, 1, seed, 200);

      assertThat(alone.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
      assertThat(Contestants.stress(CHASE, rare, 8, seed, 200)).isEqualTo(alone);
    }
  }

  @Test
  void shrinksToTheBoundary() {
    assertThat(failure(Contestants.of(input -> target(input) >= 777 ? "?" : solve(input))).input())
        .isEqualTo("0 777\n");
  }

  @Test
  void keepsTheVerdictWhileItShrinks() {
    Report.Counterexample found =
        failure(
            Contestants.of(input ->
                target(input) > 90_000 ? "?" : target(input) > 1_000 ? solve("") : solve(input)));

    assertThat(found.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    assertThat(target(found.input())).isBetween(90_001, 99_999);
  }

  @Test
  void ignoresSpacing() {
    Program untidy = Contestants.of(input -> "\ufeff\r\n\t " + solve(input) + "  \r\n\r\n");

    assertThat(Contestants.stress(CHASE, untidy, 2, 1, 9).verdict()).isEqualTo(Verdict.PASSED);
  }

  @Test
  void passesAProgramThatIsSlowOnlyInCompany() {
    AtomicInteger running = new AtomicInteger();
    Program shy =
        (input, timeout, isUnwanted) -> {
          boolean hasCompany = running.incrementAndGet() > 1;
          LockSupport.parkNanos(2_000_000);
          Execution execution = hasCompany ? TIMED_OUT : RIGHT.run(input, timeout, isUnwanted);
          running.decrementAndGet();
          return execution;
        };

    assertThat(Contestants.stress(CHASE, shy, 4, 1, 30).verdict()).isEqualTo(Verdict.PASSED);
  }

  @Test
  void waitsOnceForAProgramThatAlwaysHangs() {
    AtomicInteger runs = new AtomicInteger();
    Report.Counterexample found =
        failure((_, _, _) -> {
          runs.incrementAndGet();
          return TIMED_OUT;
        });

    assertThat(found.verdict()).isEqualTo(Verdict.TIMEOUT);
    assertThat(found.execution().errors()).isEqualTo("still busy");
    assertThat(runs).hasValue(1);
  }

  @Test
  void doesNotCallACancelledRunClean() {
    Cancellation cancellation = new Cancellation();
    Program interrupted =
        (_, _, _) -> {
          cancellation.request();
          return new Execution(Execution.Ending.EXITED, 130, "", "");
        };
    Stress<?> stress =
        new Stress<>(CHASE, interrupted, Duration.ofSeconds(1), 2, cancellation, new Progress());

    assertThatThrownBy(() -> stress.onNewInputs(1, 50))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("interrupted");
  }

  @Test
  void generatesDifferentTestsThatDependOnlyOnTheSeed() {
    List<String> inputs = inputs(7);

    assertThat(inputs)
        .hasSize(300)
        .doesNotHaveDuplicates()
        .startsWith("0 0\n")
        .isEqualTo(inputs(7))
        .isNotEqualTo(inputs(8));
  }

  private static List<String> inputs(long seed) {
    List<String> inputs = new ArrayList<>();
    Generate.tests(CHASE, seed, 300, () -> false).forEach(test -> inputs.add(test.input()));
    return inputs;
  }

  @Test
  void reportsAProblemThatThrowsAsAFault() {
    GuardedProblem<Integer> broken = GuardedProblem.of(new Broken());

    assertThatThrownBy(() -> Contestants.stress(broken, Contestants.of(_ -> "1"), 2, 1, 9))
        .isInstanceOf(FaultException.class)
        .hasMessageContainingAll("judge problem 'broken'", "ArithmeticException");
  }

  private static final class Broken implements JudgeProblem<Integer> {
    @Override
    public String id() {
      return "broken";
    }

    @Override
    public String summary() {
      return "Divides by zero on its second case.";
    }

    @Override
    public Integer read(Tokens tokens) {
      return tokens.number("N", 0, 9);
    }

    @Override
    public String write(Integer input) {
      return input + "\n";
    }

    @Override
    public List<String> answer(Integer input, Budget budget) {
      return List.of("" + 1 / input);
    }

    @Override
    public List<Supplier<Integer>> edgeCases() {
      return List.of(() -> 1, () -> 0);
    }

    @Override
    public Integer random(Dice dice) {
      return 1;
    }

    @Override
    public List<Supplier<Integer>> smaller(Integer input) {
      return List.of();
    }
  }

  /** The third run outlasts all that went before, however slow the machine is. */
  @Test
  void reportsTheSlowestRun() {
    long began = System.nanoTime();
    AtomicInteger runs = new AtomicInteger();
    Program slowing =
        Contestants.of(input -> {
          long until = 2 * System.nanoTime() - began;
          for (boolean isThird = runs.incrementAndGet() == 3;
              isThird && System.nanoTime() < until; ) {
            Thread.onSpinWait();
          }
          return solve(input);
        });

    assertThat(Contestants.stress(CHASE, slowing, 1, 1, 3).slowest().orElseThrow().number())
        .isEqualTo(3);
  }
}
