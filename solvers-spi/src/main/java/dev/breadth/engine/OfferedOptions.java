package dev.breadth.engine;

import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Solver;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The options that a solver takes, each name once.
 *
 * <p>A jar may be older than a built-in option of the same name. So if the solver or one of its
 * formats comes from a jar, that jar's options hide the built-in ones of the same names, unless
 * those are {@linkplain ReservedNames reserved}.
 *
 * <p>Two formats may instead share a name, if both take it in the same form, such as a flag. Only
 * one of them reads a given file, and that one parses the value.
 */
public final class OfferedOptions {
  private final Solver solver;
  private final List<InputFormat<?>> formats;
  private final List<Option<?>> common = new ArrayList<>(CommonOptions.ALL);
  private final Set<Option<?>> hidden = new HashSet<>();
  private final List<Option<?>> shared = new ArrayList<>();

  /** {@code adapterOptions}, such as {@code --output}, are those that an adapter adds to all. */
  public OfferedOptions(Catalog catalog, Solver solver, List<Option<?>> adapterOptions) {
    this.solver = solver;
    this.formats = catalog.formatsOf(solver.reads());
    common.addAll(adapterOptions);
    List<Option<?>> ofJarSolver =
        catalog.services().jarOf(solver).isPresent()
            ? ReservedNames.chosen(solver.options())
            : List.of();
    List<Option<?>> ofJarFormats = new ArrayList<>();
    for (InputFormat<?> format : formats) {
      if (catalog.services().jarOf(format).isPresent()) {
        ofJarFormats.addAll(format.options());
      }
    }
    if (!ofJarSolver.isEmpty() || !ofJarFormats.isEmpty()) {
      hideTakenNames(catalog, ofJarSolver, ofJarFormats);
    }
  }

  private void hideTakenNames(
      Catalog catalog, List<Option<?>> ofJarSolver, List<Option<?>> ofJarFormats) {
    List<Option<?>> ofJars = Stream.concat(ofJarSolver.stream(), ofJarFormats.stream()).toList();
    hide(common, ofJars, option -> !ReservedNames.hasForAll(option));
    // GridSettings reads these, whether or not the solver lists them.
    hide(GridOptions.ALL, ofJars, ReservedNames::isLaterGridOption);
    hide(GridOptions.ROUTING, ofJars, _ -> true);
    if (catalog.services().jarOf(solver).isEmpty()) {
      hide(solver.options(), ofJars, option -> !ReservedNames.has(solver, option));
    }
    for (InputFormat<?> format : formats) {
      if (catalog.services().jarOf(format).isEmpty()) {
        List<Option<?>> later =
            format.options().stream().filter(option -> !ReservedNames.has(format, option)).toList();
        hide(later, ofJarSolver, _ -> true);
        hide(later, ofJarFormats, option -> !isSharedWith(ofJarFormats, option));
        later.stream()
            .filter(option -> !hidden.contains(option) && isSharedWith(ofJarFormats, option))
            .forEach(option -> shared.add(unchecked(option)));
      }
    }
  }

  private void hide(
      List<Option<?>> builtIn, List<Option<?>> ofJars, Predicate<Option<?>> mayBeHidden) {
    for (Option<?> option : builtIn) {
      if (ofJars.stream().anyMatch(other -> other != option && other.name().equals(option.name()))
          && mayBeHidden.test(option)) {
        hidden.add(option);
      }
    }
  }

  private static boolean isSharedWith(List<Option<?>> others, Option<?> option) {
    return others.stream()
        .anyMatch(other -> other.name().equals(option.name()) && other.form() == option.form());
  }

  /** Takes any value. The format that reads the file checks it then, with its own parser. */
  private static Option<?> unchecked(Option<?> option) {
    return switch (option.form()) {
      case FLAG -> option;
      case SINGLE ->
          Option.single(option.name(), option.valueLabel(), "", Parsers.text()).optional();
      case REPEATED -> Option.repeated(option.name(), option.valueLabel(), "", Parsers.text());
    };
  }

  public List<Option<?>> ofSolver() {
    return offered(solver.options());
  }

  public List<Option<?>> ofFormats() {
    Map<String, Option<?>> byName = new LinkedHashMap<>();
    for (InputFormat<?> format : formats) {
      offered(format.options()).forEach(option -> byName.putIfAbsent(option.name(), option));
    }
    ofSolver().forEach(option -> byName.remove(option.name()));
    return List.copyOf(byName.values());
  }

  public List<Option<?>> ofAllSolvers() {
    return offered(common);
  }

  private List<Option<?>> offered(List<Option<?>> options) {
    List<Option<?>> offered = new ArrayList<>(options);
    offered.removeAll(hidden);
    return offered;
  }

  Syntax syntax() {
    return new Syntax(List.of(shared, ofAllSolvers(), ofSolver(), ofFormats()), hidden);
  }
}
