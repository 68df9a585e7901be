package dev.breadth.cli.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.breadth.domain.budget.Budget;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.engine.judge.Program;
import dev.breadth.engine.judge.Report;
import dev.breadth.engine.judge.Verdict;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each problem against a plain program, with and without mistakes. */
class ProblemsTest {
  private static final String WALKING =
      "NEVER_UP NEVER_DOWN NEVER_LEFT NEVER_RIGHT SWAPPED_AXES ROWS_RUN_ON ARRAY_ONE_SHORT ";
  private static final Map<String, String> MISTAKES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("boj-1697", "NEVER_LEFT DEPTH_FIRST ARRAY_ONE_SHORT"),
              Map.entry("boj-12851", "NEVER_LEFT SAME_MOVE_ONCE ARRAY_ONE_SHORT"),
              Map.entry("boj-13549", "NEVER_LEFT PAID_FIRST ARRAY_ONE_SHORT"),
              Map.entry("boj-13913", "NEVER_LEFT DEPTH_FIRST ARRAY_ONE_SHORT"),
              Map.entry("boj-5014", "NEVER_DOWN FLOOR_ZERO ARRAY_ONE_SHORT"),
              Map.entry("boj-24444", "ONE_WAY_EDGES UNSORTED DEPTH_FIRST ARRAY_ONE_SHORT"),
              Map.entry("boj-11724", "ONE_WAY_EDGES ARRAY_ONE_SHORT"),
              Map.entry("cses-1667", "ONE_WAY_EDGES DEPTH_FIRST ARRAY_ONE_SHORT"),
              Map.entry("boj-2178", WALKING + "DEPTH_FIRST"),
              Map.entry("boj-2206", WALKING + "DEPTH_FIRST ONE_FLAG"),
              Map.entry("boj-1194", WALKING + "DEPTH_FIRST ONE_FLAG FIRST_ONLY"),
              Map.entry("boj-7576", WALKING + "DEPTH_FIRST FIRST_ONLY"),
              Map.entry("boj-7562", "NEVER_DOWN STATE_KEPT DEPTH_FIRST ARRAY_ONE_SHORT"),
              Map.entry("cses-1192", WALKING),
              Map.entry("cses-1193", WALKING + "DEPTH_FIRST"),
              Map.entry("boj-4991", WALKING + "DEPTH_FIRST STATE_KEPT NEAREST_FIRST")));

  static Set<String> ids() {
    return MISTAKES.keySet();
  }

  static Stream<Arguments> mistakes() {
    return ids().stream()
        .flatMap(id ->
            Stream.of(MISTAKES.get(id).split(" "))
                .map(name -> Arguments.of(id, Mistake.valueOf(name))));
  }

  /** One run at a time, so that no worker runs ahead of a failure into the largest inputs. */
  private static Report stress(JudgeProblem<?> problem, Mistake mistake, int cases) {
    return Contestants.stress(
        GuardedProblem.of(problem),
        Contestants.of(input -> Contestants.solve(problem.id(), mistake, input)),
        1,
        1,
        cases);
  }

  /** The last of these inputs is as large as the limits allow. */
  @ParameterizedTest
  @MethodSource("ids")
  void passesARightProgram(String id) {
    JudgeProblem<?> problem = new WithoutHugeEdgeCases<>(Contestants.service(id));
    Report report = stress(problem, Mistake.NONE, 45);

    assertThat(report.counterexample()).isEmpty();
    assertThat(report.cases()).isEqualTo(45);
  }

  /**
   * A shortest route takes at most about two thirds of a map's cells. Keys make it up to seven
   * times as long, and dirt nearly twice.
   */
  @ParameterizedTest
  @CsvSource({
    "boj-1697,0,100000",
    "boj-12851,1,68",
    "boj-13549,0,100000",
    "boj-13913,0,100000",
    "boj-5014,0,999999",
    "boj-24444,99999,100000",
    "boj-11724,0,1000",
    "cses-1667,0,100000",
    "boj-2178,0,6400",
    "boj-2206,0,660000",
    "boj-1194,0,10500",
    "boj-7576,0,660000",
    "boj-7562,0,200",
    "cses-1192,0,500000",
    "cses-1193,1,660000",
    "boj-4991,0,470"
  })
  void anEdgeCaseComesNearTheLargestAnswer(String id, int line, long least) {
    assertThat(largestAnswer(Contestants.service(id), line)).isGreaterThanOrEqualTo(least);
  }

  private static <I> long largestAnswer(JudgeProblem<I> problem, int line) {
    assertThat(problem.edgeCases())
        .as("all are in a default run of generate")
        .hasSizeLessThanOrEqualTo(34);
    return problem.edgeCases().stream()
        .flatMap(
            input -> problem.answer(input.get(), Budget.unlimited()).stream().skip(line).limit(1))
        .filter(answer -> answer.matches("\\d+"))
        .mapToLong(Long::parseLong)
        .max()
        .orElseThrow();
  }

  @Test
  void catchesACleanerThatKeepsDistancesInAByte() {
    Program wrapping =
        Contestants.of(input ->
            Contestants.solve("boj-4991", Mistake.NONE, input)
                .lines()
                .map(moves -> Integer.parseInt(moves) % 256 + "\n")
                .collect(joining()));

    assertThat(Contestants.stress(Contestants.problem("boj-4991"), wrapping, 1, 1, 200).verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void keepsItsEdgeCasesWithinItsLimits(String id) {
    assertReadsItsEdgeCases(Contestants.service(id));
  }

  private static <I> void assertReadsItsEdgeCases(JudgeProblem<I> problem) {
    for (Supplier<I> edgeCase : problem.edgeCases()) {
      Tokens tokens = Tokens.of(problem.id(), problem.write(edgeCase.get()));
      assertThatNoException().isThrownBy(() -> problem.read(tokens));
      assertThat(tokens.hasMore()).isFalse();
    }
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void catchesAndShrinks(String id, Mistake mistake) {
    Report.Counterexample found =
        stress(Contestants.service(id), mistake, 200).counterexample().orElseThrow();

    if (mistake == Mistake.ARRAY_ONE_SHORT) {
      assertThat(found.verdict()).isEqualTo(Verdict.CRASH);
      assertThat(found.input().length()).as("one side at its limit").isLessThan(4_100);
    } else {
      assertThat(found.input().length()).as(found.input()).isLessThanOrEqualTo(40);
    }
    assertThat(found.explanation()).isNotEmpty();
  }
}
