package dev.breadth.engine;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.option.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The solvers and input formats of this run. */
public final class Catalog {
  private final Map<String, Solver> solvers = new TreeMap<>();
  private final List<InputFormat<?>> formats;

  public Catalog(List<Solver> solvers, List<InputFormat<?>> formats) {
    solvers.forEach(solver -> this.solvers.put(solver.id(), solver));
    this.formats = List.copyOf(formats);
  }

  /** In the order of their ids. */
  public List<Solver> solvers() {
    return List.copyOf(solvers.values());
  }

  /** The solver of that id; throws {@link BadInputException} if there is none. */
  public Solver solver(String id) {
    Solver solver = solvers.get(id);
    if (solver == null) {
      String hint = CloseMatches.hint(id, solvers.keySet());
      throw new BadInputException(
          "there is no solver "
              + BadInputException.quote(id)
              + " (there are "
              + String.join(", ", solvers.keySet())
              + ")"
              + hint);
    }
    return solver;
  }

  /** The formats that give one of these models, in the models' order. */
  public List<InputFormat<?>> formatsOf(List<Class<?>> models) {
    List<InputFormat<?>> giving = new ArrayList<>();
    for (Class<?> model : models) {
      for (InputFormat<?> format : formats) {
        if (format.model() == model) {
          giving.add(format);
        }
      }
    }
    return giving;
  }

  /** The options of the formats that a solver reads, each name once. */
  public List<Option<?>> formatOptionsOf(Solver solver) {
    Map<String, Option<?>> byName = new LinkedHashMap<>();
    for (InputFormat<?> format : formatsOf(solver.reads())) {
      format.options().forEach(option -> byName.putIfAbsent(option.name(), option));
    }
    solver.options().forEach(option -> byName.remove(option.name()));
    return List.copyOf(byName.values());
  }
}
