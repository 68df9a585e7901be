package dev.breadth.cli.judge;

import dev.breadth.engine.Progress;
import dev.breadth.engine.judge.Execution;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.engine.judge.Program;
import dev.breadth.engine.judge.Report;
import dev.breadth.engine.judge.Stress;
import dev.breadth.spi.judge.JudgeProblem;
import java.time.Duration;
import java.util.NoSuchElementException;
import java.util.ServiceLoader;
import java.util.function.UnaryOperator;

/** Programs that run in this JVM, right or with one mistake. */
final class Contestants {
  private Contestants() {}

  static GuardedProblem<?> problem(String id) {
    return GuardedProblem.of(service(id));
  }

  static JudgeProblem<?> service(String id) {
    for (JudgeProblem<?> problem : ServiceLoader.load(JudgeProblem.class)) {
      if (problem.id().equals(id)) {
        return problem;
      }
    }
    throw new NoSuchElementException(id);
  }

  static Report stress(
      GuardedProblem<?> problem, Program program, int workers, long seed, int cases) {
    return new Stress<>(
            problem, program, Duration.ofSeconds(1), workers, () -> false, new Progress())
        .onNewInputs(seed, cases);
  }

  /** A program that crashes if {@code solve} throws. */
  static Program of(UnaryOperator<String> solve) {
    return (input, _, _) -> {
      try {
        return new Execution(Execution.Ending.EXITED, 0, solve.apply(input), "");
      } catch (RuntimeException thrown) {
        return new Execution(Execution.Ending.EXITED, 1, "", thrown.toString());
      }
    };
  }

  static String solve(String id, Mistake mistake, String input) {
    NumberContestant numbers = new NumberContestant(input, mistake);
    MapContestant maps = new MapContestant(input, mistake);
    return switch (id) {
      case "boj-1697" -> numbers.fewest();
      case "boj-12851" -> numbers.counted();
      case "boj-13549" -> numbers.cheapest();
      case "boj-13913" -> numbers.listed();
      case "boj-5014" -> numbers.elevator();
      case "boj-24444" -> numbers.ranks();
      case "boj-11724" -> numbers.components();
      case "cses-1667" -> numbers.message();
      case "boj-2178" -> maps.maze();
      case "boj-2206" -> maps.breaking();
      case "boj-1194" -> maps.keys();
      case "boj-7576" -> maps.spread();
      case "boj-7562" -> maps.knight();
      case "cses-1192" -> maps.regions();
      case "cses-1193" -> maps.labyrinth();
      case "boj-4991" -> maps.cleaner();
      default -> throw new NoSuchElementException(id);
    };
  }
}
