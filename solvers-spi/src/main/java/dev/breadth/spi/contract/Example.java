package dev.breadth.spi.contract;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Question;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Series;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * A request with its known answer, for {@link SolverContract}. Each method gives a changed copy:
 *
 * <pre>{@code
 * Example.of("--small 3 --big 5 --goal 4").steps(6)
 * Example.of("--from a --to c").reading(Graph.class, () -> graph).followingRules(rules).steps(2)
 * }</pre>
 */
public final class Example {
  /** In {@link #steps} and {@link #cost}, a case with no route. */
  public static final long NO_ROUTE = -1;

  private final String options;
  private final ModelInputs inputs;
  private final List<Rules<?>> rules;
  private final List<BigDecimal> known;
  private final List<Question> declined;

  private Example(
      String options,
      ModelInputs inputs,
      List<Rules<?>> rules,
      List<BigDecimal> known,
      List<Question> declined) {
    this.options = options;
    this.inputs = inputs;
    this.rules = rules;
    this.known = known;
    this.declined = declined;
  }

  /** The solver's own options as typed, separated by spaces; no question and no FILE. */
  public static Example of(String options) {
    return new Example(options, ModelInputs.NONE, List.of(), List.of(), List.of());
  }

  /** The fewest moves of each case, known from somewhere other than the solver. */
  public Example steps(long... ofEachCase) {
    return new Example(
        options,
        inputs,
        rules,
        LongStream.of(ofEachCase).mapToObj(BigDecimal::valueOf).toList(),
        declined);
  }

  /** The least cost of each case, for rules with costs. */
  public Example cost(double... ofEachCase) {
    return new Example(
        options,
        inputs,
        rules,
        DoubleStream.of(ofEachCase).mapToObj(cost -> plain(BigDecimal.valueOf(cost))).toList(),
        declined);
  }

  /** The one case has no route. */
  public Example noRoute() {
    return steps(NO_ROUTE);
  }

  /** What FILE holds. It is supplied at each reading, since a {@link Series} is used up. */
  public <M> Example reading(Class<M> model, Supplier<? extends M> content) {
    return reading(Inputs.STANDARD_INPUT, model, content);
  }

  /** What a file holds that an option names. */
  public <M> Example reading(String file, Class<M> model, Supplier<? extends M> content) {
    return new Example(options, inputs.with(file, model, content), rules, known, declined);
  }

  /**
   * The rules of each case, for the plain search. They name states and moves as the solver does. A
   * {@link RulesSolver} needs none: its own are used.
   */
  public Example followingRules(Rules<?>... ofEachCase) {
    return new Example(options, inputs, List.of(ofEachCase), known, declined);
  }

  /** Questions that the solver lists, but turns down as bad input for these options. */
  public Example declining(Question... questions) {
    return new Example(options, inputs, rules, known, List.of(questions));
  }

  List<String> words() {
    return new Line("example", 1, options).words();
  }

  Inputs inputs() {
    return inputs;
  }

  List<Rules<?>> rules() {
    return rules;
  }

  /** The steps or the cost of each case. */
  List<BigDecimal> known() {
    return known;
  }

  /** The one way to write a number, so that equal ones are {@code equals}. */
  static BigDecimal plain(BigDecimal number) {
    return new BigDecimal(number.stripTrailingZeros().toPlainString());
  }

  List<Question> declined() {
    return declined;
  }

  @Override
  public String toString() {
    return options;
  }
}
