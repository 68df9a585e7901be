package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.picture.BarPicture;
import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.GroupPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.text.Plural;
import dev.breadth.graph.search.GraphView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses as much of a graph's components, sides or cycle as fits a page. */
final class GroupPictures {
  private static final int MOST_COMPONENTS = 12;
  private static final int MOST_IN_RING = 14;
  private static final int MOST_IN_SIDE = 16;

  private final GraphView view;
  private final List<List<Integer>> groups;
  private final int mostInGroup;
  private final List<List<Integer>> shown = new ArrayList<>();

  /** Each group is ascending. */
  private GroupPictures(Network network, List<List<Integer>> groups, int mostInGroup) {
    this.view = network.view();
    this.groups = groups;
    this.mostInGroup = mostInGroup;
    groups.forEach(_ -> shown.add(new ArrayList<>()));
  }

  static Picture empty(String title) {
    return new BarPicture(title, List.of(), "");
  }

  /** {@code noun} is what to call one of them. */
  static Picture ofComponents(Network network, String noun, List<List<Integer>> components) {
    return new GroupPictures(
            network,
            components.subList(0, Math.min(components.size(), MOST_COMPONENTS)),
            MOST_IN_RING)
        .draw(Plural.of(components.size(), noun), GroupPicture.Kind.COMPONENTS);
  }

  static Picture ofSides(Network network, Coloring.Sides sides) {
    return new GroupPictures(network, List.of(sides.first(), sides.second()), MOST_IN_SIDE)
        .draw("Bipartite: every edge runs between two sides", GroupPicture.Kind.SIDES);
  }

  /**
   * Each vertex is joined to the next, and the last to the first. A long cycle is drawn as a route.
   */
  static Picture ofCycle(Network network, String title, List<Integer> cycle, boolean isDirected) {
    List<String> names = Views.map(cycle, network.graph().names()::name);
    if (cycle.size() > MOST_IN_RING) {
      return new ChainPicture(
          Trace.NONE,
          new Route<>(
              Stream.concat(names.stream(), Stream.of(names.getFirst())).toList(), List.of()));
    }
    return new GroupPicture(
        title + " of " + cycle.size() + " steps",
        GroupPicture.Kind.CYCLE,
        List.of(new GroupPicture.Group("", names)),
        Views.of(cycle.size(), at -> new GraphPicture.Edge(at, (at + 1) % cycle.size())),
        isDirected,
        "");
  }

  private Picture draw(String title, GroupPicture.Kind kind) {
    for (List<Integer> group : groups) {
      group.stream().limit(mostInGroup).forEach(this::showFrom);
    }
    List<Integer> vertices = shown.stream().flatMap(List::stream).toList();
    return new GroupPicture(
        title,
        kind,
        Views.of(groups.size(), this::group),
        edgesAmong(vertices),
        view.graph().isDirected(),
        vertices.size() == view.vertexCount()
            ? ""
            : "Shown: "
                + vertices.size()
                + " of "
                + view.vertexCount()
                + " vertices, and the edges among those.");
  }

  private GroupPicture.Group group(int index) {
    int size = groups.get(index).size();
    return new GroupPicture.Group(
        size + (size == 1 ? " vertex" : " vertices"),
        Views.map(shown.get(index), view.graph().names()::name));
  }

  /**
   * Goes depth first, so that an excerpt has edges, and most of them join vertices that are drawn
   * side by side.
   */
  private void showFrom(int vertex) {
    for (int index = 0; index < groups.size(); index++) {
      List<Integer> chosen = shown.get(index);
      if (chosen.size() < mostInGroup
          && !chosen.contains(vertex)
          && Collections.binarySearch(groups.get(index), vertex) >= 0) {
        chosen.add(vertex);
        view.bothWays().forEach(rows -> neighbors(rows, vertex).forEach(this::showFrom));
      }
    }
  }

  private List<GraphPicture.Edge> edgesAmong(List<Integer> vertices) {
    List<GraphPicture.Edge> edges = new ArrayList<>();
    for (int from = 0; from < vertices.size(); from++) {
      for (int to : neighbors(view.out(), vertices.get(from)).map(vertices::indexOf).toArray()) {
        if (to >= 0 && (view.graph().isDirected() || from < to)) {
          edges.add(new GraphPicture.Edge(from, to));
        }
      }
    }
    return edges;
  }

  private static IntStream neighbors(Adjacency rows, int vertex) {
    return Arrays.stream(rows.targets(), rows.offsets()[vertex], rows.offsets()[vertex + 1]);
  }
}
