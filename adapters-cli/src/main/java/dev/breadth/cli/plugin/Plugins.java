package dev.breadth.cli.plugin;

import static java.util.Objects.requireNonNull;

import dev.breadth.engine.Rejection;
import dev.breadth.engine.Services;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.judge.JudgeProblem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The built-in services and those of jars. A faulty service is rejected by itself; a whole jar only
 * if it cannot be opened.
 */
final class Plugins implements Services {
  private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

  private final Services builtIns;
  private final List<PluginJar> jars = new ArrayList<>();
  private final Map<Class<?>, List<?>> admitted = new HashMap<>();
  private final IdentityHashMap<Object, String> origins = new IdentityHashMap<>();
  private final List<Rejection> rejections;
  private final Duration timeLimit;

  /** A step that may find a flaw. */
  private interface Check<T, R> {
    R apply(T subject, PluginJar jar) throws PluginException;
  }

  private Plugins(Services builtIns, List<Rejection> rejections, Duration timeLimit) {
    this.builtIns = builtIns;
    this.timeLimit = timeLimit;
    this.rejections = new ArrayList<>(rejections);
  }

  /** Opens the jars and makes their services; {@code rejections} are those so far. */
  static Plugins load(
      Services builtIns, List<Path> files, List<Rejection> rejections, Duration timeLimit) {
    Plugins plugins = new Plugins(builtIns, rejections, timeLimit);
    files.forEach(plugins::open);
    plugins.admitSolversAndFormats();
    plugins.admitProblems();
    return plugins;
  }

  private void open(Path file) {
    LOG.info("Loading {}", file);
    try {
      jars.add(
          Discovery.isSource(file.toString())
              ? SourceFile.open(file, SourceCache.ofUser())
              : PluginJar.open(file));
    } catch (PluginException flaw) {
      rejections.add(flaw.in(file.toString()));
    }
  }

  private void admitSolversAndFormats() {
    List<Instantiation<InputFormat<?>>> formats =
        start(
            InputFormat.class,
            (format, jar) -> GuardedFormat.of((InputFormat<?>) format, jar.name()));
    List<Instantiation<Solver>> solvers =
        start(Solver.class, (solver, _) -> Declarations.checked(solver));
    TakenNames names = new TakenNames(builtIns, this::jarOf);
    admit(InputFormat.class, formats, (format, _) -> names.admit(format));
    admit(Solver.class, solvers, (solver, _) -> names.admit(solver));
    List<InputFormat<?>> all = new ArrayList<>();
    of(InputFormat.class).forEach(all::add);
    admitted.put(InputFormat.class, LaterFormat.afterJars(all));
  }

  /** The built-in problems are made now only if a jar's might take one of their ids. */
  private void admitProblems() {
    List<Instantiation<JudgeProblem<?>>> problems =
        start(JudgeProblem.class, (problem, _) -> Declarations.checked((JudgeProblem<?>) problem));
    if (!problems.isEmpty()) {
      TakenNames names = new TakenNames(builtIns, this::jarOf);
      admit(JudgeProblem.class, problems, (problem, _) -> names.admit(problem));
    }
  }

  private <T, R> List<Instantiation<R>> start(Class<T> type, Check<T, R> check) {
    List<Instantiation<R>> instantiations = new ArrayList<>();
    for (PluginJar jar : jars) {
      for (String className : jar.providersOf(type)) {
        instantiations.add(
            new Instantiation<>(jar, className, () -> check.apply(jar.make(className, type), jar)));
      }
    }
    return instantiations;
  }

  private <T> void admit(Class<?> type, List<Instantiation<T>> instantiations, Check<T, T> check) {
    List<Object> services = new ArrayList<>(builtIns.of(type));
    for (Instantiation<T> instantiation : instantiations) {
      String jar = instantiation.jar().name();
      try {
        T service = check.apply(instantiation.await(timeLimit), instantiation.jar());
        services.add(service);
        origins.put(service, jar);
      } catch (PluginException flaw) {
        rejections.add(flaw.in(jar));
      } catch (RuntimeException | Error thrown) {
        rejections.add(PluginException.of(thrown, "a service that was asked again").in(jar));
      }
    }
    admitted.put(type, services);
  }

  @Override
  public synchronized <T> List<T> of(Class<T> type) {
    if (!admitted.containsKey(type)) {
      admit(type, start(type, (service, _) -> service), (service, _) -> service);
    }
    return requireNonNull(admitted.get(type)).stream().map(type::cast).toList();
  }

  @Override
  public synchronized Optional<String> jarOf(Object service) {
    return Optional.ofNullable(origins.get(service));
  }

  @Override
  public synchronized List<Rejection> rejections() {
    return rejections.stream().sorted(Comparator.comparing(Rejection::jar)).toList();
  }

  @Override
  public synchronized void makeAll() {
    jars.forEach(jar -> jar.providers().keySet().forEach(this::of));
  }
}
