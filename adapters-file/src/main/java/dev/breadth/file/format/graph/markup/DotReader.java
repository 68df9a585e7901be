package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.markup.DotTokens.Kind;
import dev.breadth.kernel.collection.IntList;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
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

  /**
   * The nodes of the statements that are being read, innermost last. Each end of an edge is a
   * stretch of them, which stops at the position that {@code stops} has for it.
   */
  private final IntList ends = new IntList();

  private final IntList stops = new IntList();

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
      tokens.take(Kind.STRICT);
      isDigraph = tokens.take(Kind.DIGRAPH);
      if (!isDigraph) {
        tokens.require(Kind.GRAPH);
      }
      String name = tokens.isAt(Kind.ID) ? tokens.id().text() : "";
      if (!names.add(name) || (names.size() > 1 && names.contains(""))) {
        throw tokens.mistake(
            "a second graph begins here; keep one graph in each file, or give each its own name to have them joined");
      }
      readBody(
          new Scope(
              1,
              Map.of(LABEL, "\\N"),
              Map.of())); // Graphviz shows the id of a node that has no label.
      tokens.take(Kind.SEMICOLON);
    } while (!tokens.isAt(Kind.END));
    return document.build(usualDirection());
  }

  private Direction usualDirection() {
    return isDigraph ? Direction.DIRECTED : Direction.UNDIRECTED;
  }

  private void readBody(Scope scope) throws IOException {
    if (scope.depth > Nesting.DEEPEST) {
      throw load.mistake(tokens.line(), Nesting.TOO_DEEP);
    }
    tokens.require(Kind.OPEN_BRACE);
    scope.spans.add(mentions.size());
    while (!tokens.take(Kind.CLOSE_BRACE)) {
      if (!tokens.take(Kind.SEMICOLON)) {
        readStatement(scope);
      }
    }
    scope.spans.add(mentions.size());
  }

  private void readStatement(Scope scope) throws IOException {
    if (tokens.take(Kind.GRAPH)) {
      attributes(Map.of());
    } else if (tokens.take(Kind.NODE)) {
      scope.nodeDefaults = attributes(scope.nodeDefaults);
    } else if (tokens.take(Kind.EDGE)) {
      scope.edgeDefaults = attributes(scope.edgeDefaults);
    } else {
      readFromEnd(scope);
    }
  }

  /** Reads a statement that begins with a name or a subgraph. */
  private void readFromEnd(Scope scope) throws IOException {
    int first = ends.size();
    if (tokens.isAt(Kind.ID)) {
      long line = tokens.line();
      Token id = tokens.id();
      if (tokens.take(Kind.EQUALS)) {
        tokens.id();
        return;
      }
      addNodes(id, line, scope);
    } else {
      Scope subgraph = subgraph(scope);
      if (isAtArrow()) {
        addMembers(subgraph);
      }
    }
    if (tokens.isAt(Kind.OPEN_BRACKET) && ends.size() > first) {
      Map<String, String> attributes = attributes(Map.of());
      for (int at = first; at < ends.size(); at++) {
        document.nodes().declare(ends.get(at));
        set(ends.get(at), attributes);
      }
    } else {
      readEdges(first, scope);
    }
    ends.setSize(first);
  }

  private void set(int node, Map<String, String> attributes) {
    attributes.forEach((attribute, value) ->
        document
            .nodes()
            .set(
                node,
                attribute,
                value.equals("\\N")
                    ? document.nodes().id(node)
                    : value.replace("\\N", document.nodes().id(node))));
  }

  /** Reads the edges from the nodes that {@code ends} has from {@code first} on. */
  private void readEdges(int first, Scope scope) throws IOException {
    long firstLine = tokens.line();
    Kind arrow = isDigraph ? Kind.ARROW : Kind.LINE;
    int firstStop = stops.size();
    stops.add(ends.size());
    while (tokens.take(arrow)) {
      long line = tokens.line();
      if (tokens.isAt(Kind.ID)) {
        addNodes(tokens.id(), line, scope);
      } else {
        addMembers(subgraph(scope));
      }
      stops.add(ends.size());
    }
    if (isAtArrow()) {
      throw tokens.unexpected("'" + arrow.spelling + "' in a " + (isDigraph ? "digraph" : "graph"));
    }
    Map<String, String> attributes = attributes(scope.edgeDefaults);
    Map<String, String> values = attributes.isEmpty() ? attributes : wanted(attributes);
    String dir =
        attributes.isEmpty() || load.isDirectionGiven() ? "" : attributes.getOrDefault(DIR, "");
    int tails = first;
    for (int link = firstStop; link + 1 < stops.size(); link++) {
      int heads = stops.get(link);
      int end = stops.get(link + 1);
      document.reserve((long) (heads - tails) * (end - heads));
      for (; tails < heads; tails++) {
        for (int head = heads; head < end; head++) {
          join(ends.get(tails), ends.get(head), dir, values, firstLine);
        }
      }
    }
    stops.setSize(firstStop);
  }

  private Map<String, String> wanted(Map<String, String> ofEdge) {
    Map<String, String> values = new LinkedHashMap<>(ofEdge);
    values
        .keySet()
        .removeIf(attribute -> attribute.equals(DIR) || !document.noteEdgeAttribute(attribute));
    return values;
  }

  private boolean isAtArrow() {
    return tokens.isAt(Kind.ARROW) || tokens.isAt(Kind.LINE);
  }

  private void join(int tail, int head, String dir, Map<String, String> values, long line) {
    switch (dir) {
      case "forward" -> document.edge(tail, head, Direction.DIRECTED, values, line);
      case "back" -> document.edge(head, tail, Direction.DIRECTED, values, line);
      case "none" -> document.edge(tail, head, Direction.UNDIRECTED, values, line);
      case "both" -> {
        document.edge(tail, head, usualDirection(), values, line);
        document.edge(head, tail, usualDirection(), values, line);
      }
      default -> document.edge(tail, head, usualDirection(), values, line);
    }
  }

  /** Adds one node to {@code ends}, or several with commas between them. */
  private void addNodes(Token firstId, long line, Scope scope) throws IOException {
    int first = node(firstId, line, scope);
    if (!tokens.isAt(Kind.COMMA)) {
      ends.add(first);
      return;
    }
    IntStream.Builder nodes = IntStream.builder().add(first);
    while (tokens.take(Kind.COMMA)) {
      nodes.add(node(tokens.id(), line, scope));
    }
    nodes.build().distinct().forEach(ends::add);
  }

  private int node(Token id, long line, Scope scope) throws IOException {
    int known = document.nodes().size();
    int node = id.mentionIn(document.nodes(), line);
    while (tokens.take(Kind.COLON)) {
      tokens.id(); // A port says only where an edge is drawn.
    }
    if (node == known) {
      set(node, scope.nodeDefaults);
    }
    if (scope.depth > 1) {
      mentions.add(node);
    }
    return node;
  }

  private Scope subgraph(Scope parent) throws IOException {
    if (!tokens.isAt(Kind.OPEN_BRACE) && !tokens.isAt(Kind.SUBGRAPH)) {
      throw tokens.unexpected("a name");
    }
    Scope fresh = new Scope(parent.depth + 1, parent.nodeDefaults, parent.edgeDefaults);
    Scope scope =
        tokens.take(Kind.SUBGRAPH) && tokens.isAt(Kind.ID)
            ? parent.children.computeIfAbsent(tokens.id().text(), _ -> fresh)
            : fresh;
    if (tokens.isAt(Kind.OPEN_BRACE)) {
      readBody(scope);
    }
    return scope;
  }

  private void addMembers(Scope subgraph) {
    IntList spans = subgraph.spans;
    IntStream.range(0, spans.size() / 2)
        .flatMap(
            span -> Arrays.stream(mentions.array(), spans.get(2 * span), spans.get(2 * span + 1)))
        .distinct()
        .forEach(ends::add);
  }

  /**
   * The defaults, overridden by the attributes that come next. Those that only change the drawing
   * are dropped.
   */
  private Map<String, String> attributes(Map<String, String> defaults) throws IOException {
    Map<String, String> attributes =
        tokens.isAt(Kind.OPEN_BRACKET) ? new HashMap<>(defaults) : defaults;
    while (tokens.take(Kind.OPEN_BRACKET)) {
      while (!tokens.take(Kind.CLOSE_BRACKET)) {
        if (!tokens.take(Kind.COMMA) && !tokens.take(Kind.SEMICOLON)) {
          String attribute = tokens.id().key();
          Token value = tokens.take(Kind.EQUALS) ? tokens.id() : null;
          if (attribute.equals(DIR)
              || attribute.equals(GraphLoad.WEIGHT)
              || load.isCost(attribute)
              || load.keepsRows()
              || document.nodes().keeps(attribute)) {
            attributes.put(attribute, value == null ? "true" : value.text());
          }
        }
      }
    }
    return attributes;
  }
}
