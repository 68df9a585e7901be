package dev.breadth.spi.contract;

import static java.util.stream.Collectors.toSet;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.spi.Case;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One question about one example, put to a solver as the program would put it. */
record Query(Solver solver, Example example, Question question, List<String> moreWords) {
  Query(Solver solver, Example example, Question question) {
    this(solver, example, question, List.of());
  }

  Query with(Option<?> option, Object value) {
    return adding(option.name(), value.toString());
  }

  Query with(Option<Boolean> flag) {
    return adding(flag.name());
  }

  private Query adding(String... words) {
    return new Query(
        solver, example, question, Stream.concat(moreWords.stream(), Stream.of(words)).toList());
  }

  Request request() {
    return new Request(question, options(), Optional.empty(), example.inputs());
  }

  /** The answer of each case. */
  List<Answer> answers() {
    return answers(Limits::start);
  }

  /** The same, where {@code budgeting} makes each case's budget from the solver's limits. */
  List<Answer> answers(Function<Limits, Budget> budgeting) {
    Request request = request();
    Limits limits = solver.limits(CommonOptions.limits(request.options()));
    List<Answer> answers = new ArrayList<>();
    try {
      solver
          .cases(request)
          .series()
          .forEach(task -> answers.add(answer(task, budgeting.apply(limits))));
    } catch (BadInputException | LimitException failure) {
      answers.add(Answer.failure(failure));
    } catch (RuntimeException thrown) {
      throw new AssertionError(this + ": the solver threw " + thrown, thrown);
    }
    return answers;
  }

  private static Answer answer(Case task, Budget budget) {
    try {
      return task.answer(budget);
    } catch (BadInputException | LimitException failure) {
      return Answer.failure(failure);
    }
  }

  private Options options() {
    Map<Option<?>, List<String>> given = new LinkedHashMap<>();
    Iterator<String> words = words().iterator();
    while (words.hasNext()) {
      String[] nameAndValue = words.next().split("=", 2);
      Option<?> option = optionNamed(nameAndValue[0]);
      String value =
          nameAndValue.length == 2
              ? nameAndValue[1]
              : option.form() == Option.Form.FLAG ? "" : words.next();
      given.computeIfAbsent(option, _ -> new ArrayList<>()).add(value);
    }
    // As in the program, a common option gives way to the solver's own of that name.
    return Options.of(given)
        .hiding(
            CommonOptions.ALL.stream()
                .filter(common -> optionNamed(common.name()) != common)
                .collect(toSet()));
  }

  private Option<?> optionNamed(String name) {
    return Stream.concat(solver.options().stream(), CommonOptions.ALL.stream())
        .filter(option -> option.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError(this + ": options() does not list " + name));
  }

  private List<String> words() {
    return Stream.concat(example.words().stream(), moreWords.stream()).toList();
  }

  /** As it would be typed. */
  @Override
  public String toString() {
    return solver.id() + " " + question.name() + " " + String.join(" ", words());
  }
}
