package dev.breadth.cli.plugin;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.ReservedNames;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.option.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Validates what a jar's service declares, such as its id and options, so that help and parsing can
 * rely on it.
 */
final class Declarations {
  private final String className;

  Declarations(Object service) {
    this.className = service.getClass().getName();
  }

  /** The solver, once it has given a sound answer to everything but a request. */
  static Solver checked(Solver solver) throws PluginException {
    Declarations declared = new Declarations(solver);
    declared.word("id", solver::id);
    declared.value("summary", solver::summary);
    declared.list("examples", solver::examples);
    declared.list("reads", solver::reads);
    declared.options(solver::options);
    declared.questions(solver::questions);
    return solver;
  }

  /** The problem, once it can be listed. */
  static JudgeProblem<?> checked(JudgeProblem<?> problem) throws PluginException {
    Declarations declared = new Declarations(problem);
    declared.word("id", problem::id);
    declared.value("summary", problem::summary);
    return problem;
  }

  <T> T value(String method, Supplier<? extends @Nullable T> getter) throws PluginException {
    T value;
    try {
      value = getter.get();
    } catch (Throwable thrown) {
      throw PluginException.of(thrown, source(method));
    }
    if (value == null) {
      throw new PluginException(source(method) + " returned null", "return a value");
    }
    return value;
  }

  /** A name that users can type as it is, in a shell or a batch line. */
  String word(String method, Supplier<String> getter) throws PluginException {
    String word = value(method, getter);
    requireWord(method, word);
    return word;
  }

  List<Option<?>> options(Supplier<List<Option<?>>> getter) throws PluginException {
    List<Option<?>> options = list("options", getter);
    for (Option<?> option : options) {
      requireWord("options", option.name().substring("--".length()));
      value("options", () -> option.valueLabel().concat(option.help()));
    }
    requireDistinct("options", ReservedNames.chosen(options).stream().map(Option::name).toList());
    return options;
  }

  private void questions(Supplier<List<Question>> getter) throws PluginException {
    List<Question> questions = list("questions", getter);
    if (questions.isEmpty()) {
      throw new PluginException(source("questions") + " is empty", "list at least one question");
    }
    for (Question question : questions) {
      word("questions", question::name);
      value("questions", question::summary);
    }
    requireDistinct("questions", questions.stream().map(Question::name).toList());
  }

  private <T> List<T> list(String method, Supplier<List<T>> getter) throws PluginException {
    List<T> list = value(method, getter);
    if (list.stream().anyMatch(Objects::isNull)) {
      throw new PluginException(source(method) + " holds null", "list only values");
    }
    return List.copyOf(list);
  }

  private void requireWord(String method, String word) throws PluginException {
    if (!word.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*")) {
      throw new PluginException(
          source(method) + " gives the name " + BadInputException.quote(word),
          "use a letter or digit, then letters, digits, dots, underscores and hyphens");
    }
  }

  private void requireDistinct(String method, List<String> names) throws PluginException {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new PluginException(source(method) + " lists " + name + " twice", "keep one");
      }
    }
  }

  private String source(String method) {
    return className + "." + method + "()";
  }
}
