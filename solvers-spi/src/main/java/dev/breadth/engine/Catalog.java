package dev.breadth.engine;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solvers, input formats and other services of this run. Safe to share between threads. */
public final class Catalog {
  private static final int MOST_REJECTIONS_SHOWN = 3;

  private final Supplier<Services> finder;
  private volatile @Nullable Contents contents;

  private static final class Contents {
    final Services services;
    final Map<String, Solver> solvers = new TreeMap<>();
    final List<InputFormat<?>> formats = new ArrayList<>();

    Contents(Services services) {
      this.services = services;
      for (Solver solver : services.of(Solver.class)) {
        solvers.put(solver.id(), solver); // A jar's comes later, and so keeps an id that both have.
      }
      for (InputFormat<?> format : services.of(InputFormat.class)) {
        formats.add(format);
      }
    }
  }

  public Catalog(Services services) {
    this(() -> services);
  }

  private Catalog(Supplier<Services> finder) {
    this.finder = finder;
  }

  /** A catalog that is found at its first use, so that a failure to find it is a command's. */
  public static Catalog deferred(Supplier<Catalog> finder) {
    return new Catalog(() -> finder.get().contents().services);
  }

  private Contents contents() {
    Contents found = contents;
    return found != null ? found : find();
  }

  private synchronized Contents find() {
    if (contents == null) {
      contents = new Contents(finder.get());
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
    List<Rejection> rejections = rejections();
    if (rejections.isEmpty()) {
      return "";
    }
    return " (it may be in a rejected jar: "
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

  /** The services of any type: the built-in ones, then those of jars. Made when first wanted. */
  public <T> List<T> services(Class<T> type) {
    return contents().services.of(type);
  }

  /** The jar that a solver, format or other service came from; empty if it is built in. */
  public Optional<String> jarOf(Object service) {
    return contents().services.jarOf(service);
  }

  /** Makes every service of every jar, so that {@link #rejections} is complete. */
  public void makeAllServices() {
    contents().services.makeAll();
  }

  /** The jars, and the services in jars, that have been left out so far. */
  public List<Rejection> rejections() {
    return contents().services.rejections();
  }
}
