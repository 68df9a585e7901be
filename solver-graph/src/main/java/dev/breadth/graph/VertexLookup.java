package dev.breadth.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Labels;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.text.CloseMatches;

/** Finds vertices by name for one request, and words the complaint about a name that is unknown. */
final class VertexLookup {
  /** Close matches take a pass over all names, so only a request's first mistakes get them. */
  private static final long MOST_NAMES_COMPARED = 4_000_000;

  private final Graph graph;
  private final String file;
  private long namesCompared;

  VertexLookup(Graph graph, String file) {
    this.graph = graph;
    this.file = file;
  }

  /** Call this in the order of the input, so that the same mistakes get hints on every run. */
  int require(String name) {
    requireClearNames();
    int vertex = graph.names().find(name);
    if (vertex < 0) {
      throw new BadInputException(
          "there is no vertex " + BadInputException.quote(name) + " in " + file + advice(name));
    }
    return vertex;
  }

  /**
   * Refuses a graph in which a name could mean either of two vertices. Call it before taking or
   * giving any name.
   */
  void requireClearNames() {
    for (Labels labels : graph.labels()) {
      if (labels.clash().isPresent()) {
        Labels.Clash clash = labels.clash().get();
        throw BadInputException.at(
            file,
            clash.line(),
            "%s is the %s of this node and the id of another, so names are ambiguous; give --name-by %s or --name-by id"
                .formatted(
                    BadInputException.quote(clash.text()), labels.attribute(), labels.attribute()));
      }
    }
  }

  private String advice(String name) {
    for (Labels labels : graph.labels()) {
      if (labels.values().contains(name)) {
        return ", but a node has that "
            + labels.attribute()
            + "; give --name-by "
            + labels.attribute();
      }
    }
    Names names = graph.names();
    if (names.size() == 0) {
      return ", which is empty";
    }
    if (namesCompared < MOST_NAMES_COMPARED) {
      namesCompared += names.size();
      String hint = CloseMatches.hint(name, Views.of(names.size(), names::name));
      if (!hint.isEmpty()) {
        return hint;
      }
    }
    return "; its names run from "
        + BadInputException.quote(names.name(0))
        + " to "
        + BadInputException.quote(names.name(names.size() - 1));
  }
}
