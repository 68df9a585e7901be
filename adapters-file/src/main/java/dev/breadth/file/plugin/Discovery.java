package dev.breadth.file.plugin;

import dev.breadth.engine.Catalog;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the services of this run. */
public final class Discovery {
  private Discovery() {}

  /** The solvers and formats on the class path. */
  public static Catalog builtIn() {
    List<Solver> solvers = new ArrayList<>();
    ServiceLoader.load(Solver.class).forEach(solvers::add);
    List<InputFormat<?>> formats = new ArrayList<>();
    ServiceLoader.load(InputFormat.class).forEach(formats::add);
    return new Catalog(solvers, formats);
  }
}
