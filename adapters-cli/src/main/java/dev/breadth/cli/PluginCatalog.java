package dev.breadth.cli;

import static java.util.stream.Collectors.joining;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Rejection;
import java.util.List;

/** The catalog that a command line asks for. */
public final class PluginCatalog {
  private PluginCatalog() {}

  /** No jar is opened, and no mistake in {@code --plugins} is thrown, until the catalog is used. */
  public static Catalog of(List<String> words, Terminal terminal) {
    return Catalog.deferred(() -> find(words, terminal));
  }

  private static Catalog find(List<String> words, Terminal terminal) {
    Catalog catalog = Discovery.find(PluginPlaces.of(words, terminal.folder()));
    // A missing format, or the other of two solvers, could change an answer.
    if (!catalog.rejections().isEmpty() && !words.contains(SolversCommand.NAME)) {
      String jars =
          catalog.rejections().stream().map(Rejection::jar).distinct().collect(joining(", "));
      terminal.tell("rejected all or part of " + jars + "; breadth solvers says why");
    }
    return catalog;
  }
}
