package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.kernel.collection.IntList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads DOT by recursive descent. Either end of an edge may be a subgraph, which stands for all its
 * nodes. Edges go as their arrows are drawn.
 */
final class DotReader {
  private static final String LABEL = "label";
  private static final String DIR = "dir";

  private final Document document;
  private final DotTokens tokens;
  private final GraphLoad load;

  /** The nodes named within subgraphs, in the order of the file. */
  private final IntList mentions = new IntList();

  private boolean isDigraph;

  /** A graph or subgraph. One that has a name may be opened again within the same parent. */
  private static final class Scope {
    final int depth;
    final Map<String, Scope> children = new HashMap<>();

    /** For each time that it was open, where its mentions begin and end. */
    final IntList spans = new IntList();

    /**
     * What {@code node [...]} and {@code edge [...]} have set, here or around here, for the nodes
     * and edges that follow.
     */
    Map<String, String> nodeDefaults;

    Map<String, String> edgeDefaults;

    Scope(int depth, Map<String, String> nodeDefaults, Map<String, String> edgeDefaults) {
      this.depth = depth;
      this.nodeDefaults = nodeDefaults;
      this.edgeDefaults = edgeDefaults;
    }
  }

  DotReader(GraphLoad load) throws IOException {
    this.document = new Document(load);
    this.tokens = new DotTokens(new Characters(load, document));
    this.load = load;
  }

  /**
   * Maven writes a named graph for each module, and they make one graph. Others of one name, or
   * none, may be frames of an animation.
   */
  Graph read() throws IOException {
    Set<String> names = new HashSet<>();
    do {
      tokens.take("strict");
      isDigraph = tokens.take("digraph");
      if (!isDigraph) {
        tokens.require("graph");
      }
      String name = tokens.isAtId() ? tokens.id() : "";
      if (!names.add(name) || (names.size() > 1 && names.contains(""))) {
        throw tokens.mistake(
            "a second graph begins here; keep one graph in each file, or give each its own name to have them joined");
      }
      readBody(
          new Scope(
              1,
              Map.of(LABEL, "\\N"),
              Map.of())); // Graphviz shows the id of a node that has no label.
      tokens.take(";");
    } while (!tokens.isAtEnd());
    return document.build(usualDirection());
  }

  private Direction usualDirection() {
    return isDigraph ? Direction.DIRECTED : Direction.UNDIRECTED;
  }

  private void readBody(Scope scope) throws IOException {
    if (scope.depth > Nesting.DEEPEST) {
      throw load.mistake(tokens.line(), Nesting.TOO_DEEP);
    }
    tokens.require("{");
    scope.spans.add(mentions.size());
    while (!tokens.take("}")) {
      if (!tokens.take(";")) {
        readStatement(scope);
      }
    }
    scope.spans.add(mentions.size());
  }

  private void readStatement(Scope scope) throws IOException {
    if (tokens.isAtId()) {
      long line = tokens.line();
      String id = tokens.id();
      if (tokens.take("=")) {
        tokens.id();
      } else {
        readNodesOrEdges(nodes(id, line, scope), scope);
      }
    } else if (tokens.take("graph")) {
      attributes(Map.of());
    } else if (tokens.take("node")) {
      scope.nodeDefaults = attributes(scope.nodeDefaults);
    } else if (tokens.take("edge")) {
      scope.edgeDefaults = attributes(scope.edgeDefaults);
    } else {
      Scope subgraph = subgraph(scope);
      readEdges(isAtArrow() ? membersOf(subgraph) : new int[0], scope);
    }
  }

  private void readNodesOrEdges(int[] nodes, Scope scope) throws IOException {
    if (tokens.isAt("[")) {
      Map<String, String> attributes = attributes(Map.of());
      for (int node : nodes) {
        document.declare(node);
        set(node, attributes);
      }
    } else {
      readEdges(nodes, scope);
    }
  }

  private void set(int node, Map<String, String> attributes) {
    attributes.forEach(
        (attribute, value) ->
            document.set(
                node,
                attribute,
                value.equals("\\N")
                    ? document.idOf(node)
                    : value.replace("\\N", document.idOf(node))));
  }

  private void readEdges(int[] first, Scope scope) throws IOException {
    long firstLine = tokens.line();
    String arrow = isDigraph ? "->" : "--";
    List<int[]> chain = new ArrayList<>(2);
    chain.add(first);
    while (tokens.take(arrow)) {
      long line = tokens.line();
      chain.add(tokens.isAtId() ? nodes(tokens.id(), line, scope) : membersOf(subgraph(scope)));
    }
    if (isAtArrow()) {
      throw tokens.unexpected("'" + arrow + "' in a " + (isDigraph ? "digraph" : "graph"));
    }
    Map<String, String> attributes = attributes(scope.edgeDefaults);
    Map<String, String> values = attributes.isEmpty() ? attributes : wanted(attributes);
    String dir = load.isDirectionGiven() ? "" : attributes.getOrDefault(DIR, "");
    for (int link = 1; link < chain.size(); link++) {
      join(chain.get(link - 1), chain.get(link), dir, values, firstLine);
    }
  }

  private Map<String, String> wanted(Map<String, String> ofEdge) {
    Map<String, String> values = new LinkedHashMap<>(ofEdge);
    values
        .keySet()
        .removeIf(attribute -> attribute.equals(DIR) || !document.noteEdgeAttribute(attribute));
    return values;
  }

  private boolean isAtArrow() {
    return tokens.isAt("->") || tokens.isAt("--");
  }

  private void join(int[] tails, int[] heads, String dir, Map<String, String> values, long line) {
    Direction kind =
        switch (dir) {
          case "forward", "back" -> Direction.DIRECTED;
          case "none" -> Direction.UNDIRECTED;
          default -> usualDirection();
        };
    document.reserve((long) tails.length * heads.length);
    for (int tail : tails) {
      for (int head : heads) {
        if (!dir.equals("back")) {
          document.edge(tail, head, kind, values, line);
        }
        if (dir.equals("back") || dir.equals("both")) {
          document.edge(head, tail, kind, values, line);
        }
      }
    }
  }

  /** One node, or several with commas between them. */
  private int[] nodes(String firstId, long line, Scope scope) throws IOException {
    int first = node(firstId, line, scope);
    if (!tokens.isAt(",")) {
      return new int[] {first};
    }
    IntStream.Builder nodes = IntStream.builder().add(first);
    while (tokens.take(",")) {
      nodes.add(node(tokens.id(), line, scope));
    }
    return nodes.build().distinct().toArray();
  }

  private int node(String id, long line, Scope scope) throws IOException {
    while (tokens.take(":")) {
      tokens.id(); // A port says only where an edge is drawn.
    }
    int known = document.vertexCount();
    int node = document.mention(id, line);
    if (node == known) {
      set(node, scope.nodeDefaults);
    }
    if (scope.depth > 1) {
      mentions.add(node);
    }
    return node;
  }

  private Scope subgraph(Scope parent) throws IOException {
    if (!tokens.isAt("{") && !tokens.isAt("subgraph")) {
      throw tokens.unexpected("a name");
    }
    Scope fresh = new Scope(parent.depth + 1, parent.nodeDefaults, parent.edgeDefaults);
    Scope scope =
        tokens.take("subgraph") && tokens.isAtId()
            ? parent.children.computeIfAbsent(tokens.id(), absent -> fresh)
            : fresh;
    if (tokens.isAt("{")) {
      readBody(scope);
    }
    return scope;
  }

  private int[] membersOf(Scope subgraph) {
    IntList spans = subgraph.spans;
    return IntStream.range(0, spans.size() / 2)
        .flatMap(
            span -> Arrays.stream(mentions.array(), spans.get(2 * span), spans.get(2 * span + 1)))
        .distinct()
        .toArray();
  }

  /**
   * The defaults, overridden by the attributes that come next. Those that only change the drawing
   * are dropped.
   */
  private Map<String, String> attributes(Map<String, String> defaults) throws IOException {
    Map<String, String> attributes = tokens.isAt("[") ? new HashMap<>(defaults) : defaults;
    while (tokens.take("[")) {
      while (!tokens.take("]")) {
        if (!tokens.take(",") && !tokens.take(";")) {
          String attribute = tokens.id();
          String value = tokens.take("=") ? tokens.id() : "true";
          if (attribute.equals(DIR)
              || attribute.equals(GraphLoad.WEIGHT)
              || load.isCost(attribute)
              || load.keepsRows()
              || document.keeps(attribute)) {
            attributes.put(attribute, value);
          }
        }
      }
    }
    return attributes;
  }
}
