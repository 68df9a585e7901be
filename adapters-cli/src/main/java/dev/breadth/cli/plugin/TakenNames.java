package dev.breadth.cli.plugin;

import dev.breadth.engine.ReservedNames;
import dev.breadth.engine.Services;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.option.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The names in use on the command line. A jar's solver, format or problem is admitted only if it
 * takes none of the {@link ReservedNames}, and none of an earlier jar's.
 */
final class TakenNames {
  private static final Set<String> COMMANDS =
      Set.of("batch", "solvers", "judge", "stress", "generate", "help");

  private final Services builtIns;
  private final List<Solver> solvers;
  private final List<JudgeProblem<?>> jarProblems = new ArrayList<>();
  private final List<InputFormat<?>> formats = new ArrayList<>();
  private final Function<Object, Optional<String>> jarOf;

  TakenNames(Services builtIns, Function<Object, Optional<String>> jarOf) {
    this.builtIns = builtIns;
    this.solvers = new ArrayList<>(builtIns.of(Solver.class));
    builtIns.of(InputFormat.class).forEach(formats::add);
    this.jarOf = jarOf;
  }

  /** Formats come first, since solvers are checked against them. */
  InputFormat<?> admit(InputFormat<?> format) throws PluginException {
    String subject = "the format '" + format.name() + "'";
    requireNoCommonOption(subject, format.options());
    for (InputFormat<?> other : formats) {
      if (other.name().equals(format.name())
          && areReadTogether(format, other)
          && (isFromJar(other) || ReservedNames.has(other))) {
        throw duplicate(subject + " has the same name as", other, "name");
      }
    }
    for (Option<?> option : format.options()) {
      requireSameUse(subject, option, format);
    }
    formats.add(format);
    return format;
  }

  Solver admit(Solver solver) throws PluginException {
    String subject = "the solver '" + solver.id() + "'";
    if (COMMANDS.contains(solver.id())) {
      throw new PluginException(
          subject + " has an id that is reserved for a command", "give it another id");
    }
    for (Solver other : solvers) {
      if (other.id().equals(solver.id()) && (isFromJar(other) || ReservedNames.has(other))) {
        throw duplicate(subject + " has the same id as", other, "id");
      }
    }
    requireNoCommonOption(subject, solver.options());
    for (Class<?> model : solver.reads()) {
      requireReadable(subject, solver, model);
    }
    solvers.add(solver);
    return solver;
  }

  JudgeProblem<?> admit(JudgeProblem<?> problem) throws PluginException {
    List<JudgeProblem<?>> others = new ArrayList<>(jarProblems);
    builtIns.of(JudgeProblem.class).forEach(others::add);
    for (JudgeProblem<?> other : others) {
      if (other.id().equals(problem.id())) {
        throw duplicate("the problem '" + problem.id() + "' has the same id as", other, "id");
      }
    }
    jarProblems.add(problem);
    return problem;
  }

  private void requireReadable(String subject, Solver solver, Class<?> model)
      throws PluginException {
    List<InputFormat<?>> giving =
        formats.stream().filter(format -> format.model() == model).toList();
    if (giving.isEmpty() && model != Lines.class) {
      throw new PluginException(
          subject + " reads " + model.getName() + ", which no format gives",
          "list a format for it in META-INF/services/" + InputFormat.class.getName());
    }
    for (InputFormat<?> format : giving) {
      for (Option<?> option : ReservedNames.chosen(solver.options())) {
        if (named(option, takenBy(format)).filter(other -> other != option).isPresent()) {
          throw clash(subject, option, "the format '" + format.name() + "'");
        }
      }
    }
  }

  /** Formats may share an option, typed the same way; a solver's own option is not theirs. */
  private void requireSameUse(String subject, Option<?> option, InputFormat<?> format)
      throws PluginException {
    for (InputFormat<?> other : formats) {
      Optional<Option<?>> shared = named(option, takenBy(other));
      if (shared.isPresent() && areReadTogether(format, other)) {
        if (shared.get().form() == option.form()) {
          return;
        }
        throw clash(subject, option, "the format '" + other.name() + "'");
      }
    }
    for (Solver solver : solvers) {
      if (solver.reads().contains(format.model()) && ReservedNames.has(solver, option)) {
        throw clash(subject, option, "the solver '" + solver.id() + "'");
      }
    }
  }

  private List<Option<?>> takenBy(InputFormat<?> format) {
    return format.options().stream()
        .filter(option -> isFromJar(format) || ReservedNames.has(format, option))
        .toList();
  }

  private boolean isFromJar(Object service) {
    return jarOf.apply(service).isPresent();
  }

  private boolean areReadTogether(InputFormat<?> one, InputFormat<?> other) {
    List<Class<?>> models = List.of(one.model(), other.model());
    return one.model() == other.model()
        || solvers.stream().anyMatch(solver -> solver.reads().containsAll(models));
  }

  private static void requireNoCommonOption(String subject, List<Option<?>> options)
      throws PluginException {
    for (Option<?> option : options) {
      if (ReservedNames.hasForAll(option)) {
        throw clash(subject, option, "every solver");
      }
    }
  }

  private static Optional<Option<?>> named(Option<?> like, List<Option<?>> options) {
    return options.stream().filter(option -> option.name().equals(like.name())).findFirst();
  }

  private static PluginException clash(String subject, Option<?> option, String owner) {
    return new PluginException(
        subject + " declares " + option.name() + ", which " + owner + " has already",
        "rename the option, or leave it out");
  }

  private PluginException duplicate(String claim, Object holder, String what) {
    Optional<String> jar = jarOf.apply(holder);
    return jar.isEmpty()
        ? new PluginException(claim + " a built-in one", "give it another " + what)
        : new PluginException(
            claim + " one in " + jar.get() + ", which is used",
            "remove one of the two, or give it another " + what);
  }
}
