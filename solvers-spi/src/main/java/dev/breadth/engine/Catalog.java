package dev.breadth.engine;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solvers, input formats and other services of this run. Safe to share between threads. */
public final class Catalog {
  private static final int MOST_REJECTIONS_SHOWN = 3;

  private final Supplier<Services> finder;
  private volatile @Nullable Contents contents;

  private record Contents(
      Services services, Map<String, Solver> solvers, List<InputFormat<?>> formats) {}

  public Catalog(Services services) {
    this(() -> services);
  }

  private Catalog(Supplier<Services> finder) {
    this.finder = finder;
  }

  /** A catalog that is found at its first use, so that a failure to find it is a command's. */
  public static Catalog deferred(Supplier<Catalog> finder) {
    return new Catalog(() -> finder.get().services());
  }

  private Contents contents() {
    Contents found = contents;
    return found != null ? found : find();
  }

  private synchronized Contents find() {
    if (contents == null) {
      Services services = finder.get();
      Map<String, Solver> solvers = new TreeMap<>();
      // A jar's solver comes later, and so keeps an id that a built-in one has too.
      services.of(Solver.class).forEach(solver -> solvers.put(solver.id(), solver));
      List<InputFormat<?>> formats = new ArrayList<>();
      services.of(InputFormat.class).forEach(formats::add);
      contents = new Contents(services, solvers, formats);
    }
    return contents;
  }

  /** In the order of their ids. */
  public List<Solver> solvers() {
    return List.copyOf(contents().solvers.values());
  }

  /** The solver of that id; throws {@link BadInputException} if there is none. */
  public Solver solver(String id) {
    Map<String, Solver> solvers = contents().solvers;
    Solver solver = solvers.get(id);
    if (solver == null) {
      throw new BadInputException(
          "there is no solver "
              + BadInputException.quote(id)
              + " (there are "
              + String.join(", ", solvers.keySet())
              + ")"
              + CloseMatches.hint(id, solvers.keySet())
              + rejectionHint());
    }
    return solver;
  }

  private String rejectionHint() {
    List<Rejection> rejections = services().rejections();
    if (rejections.isEmpty()) {
      return "";
    }
    return " (it may be in a rejected plugin: "
        + (rejections.size() > MOST_REJECTIONS_SHOWN
            ? "breadth solvers lists them"
            : rejections.stream().map(Rejection::message).collect(joining(" | ")))
        + ")";
  }

  /** Every format, in the order that breaks a tie between them. */
  public List<InputFormat<?>> formats() {
    return List.copyOf(contents().formats);
  }

  /** The formats that give one of these models, in the models' order. */
  public List<InputFormat<?>> formatsOf(List<Class<?>> models) {
    List<InputFormat<?>> giving = new ArrayList<>();
    for (Class<?> model : models) {
      for (InputFormat<?> format : contents().formats) {
        if (format.model() == model) {
          giving.add(format);
        }
      }
    }
    return giving;
  }

  /** The services of any other type, where each came from, and what was rejected. */
  public Services services() {
    return contents().services;
  }
}
