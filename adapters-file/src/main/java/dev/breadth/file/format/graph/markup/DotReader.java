package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Load;
import dev.breadth.file.format.graph.markup.Document.Vertex;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Reads DOT by recursive descent. Either end of an edge may be a subgraph, which stands for all its
 * nodes. Attributes that only change the drawing, such as {@code dir}, are passed over.
 */
final class DotReader {
  private final DotTokens tokens;
  private final Document document;
  private final Map<String, Set<Vertex>> subgraphs = new HashMap<>();
  private final Set<Vertex> labeled = new HashSet<>();
  private boolean isDirected;

  DotReader(Load load) throws IOException {
    this.tokens = new DotTokens(new Characters(load));
    this.document = new Document(load);
  }

  Graph read() throws IOException {
    tokens.take("strict");
    isDirected = tokens.take("digraph");
    if (!isDirected) {
      tokens.require("graph");
    }
    if (tokens.isAtId()) {
      tokens.id();
    }
    readBody(new LinkedHashSet<>(), 1);
    tokens.take(";");
    if (!tokens.isAtEnd()) {
      throw tokens.unexpected("the end of the file after one graph");
    }
    return document.build(isDirected ? Direction.DIRECTED : Direction.UNDIRECTED);
  }

  private void readBody(Set<Vertex> members, int depth) throws IOException {
    document.requireDepth(depth, tokens.line());
    tokens.require("{");
    while (!tokens.take("}")) {
      if (!tokens.take(";")) {
        readStatement(members, depth);
      }
    }
  }

  private void readStatement(Set<Vertex> members, int depth) throws IOException {
    if (tokens.take("graph") || tokens.take("node")) {
      attributes();
    } else if (tokens.take("edge")) {
      attributes().keySet().forEach(document::noteEdgeAttribute);
    } else if (tokens.isAtId()) {
      long line = tokens.line();
      String id = tokens.id();
      if (tokens.take("=")) {
        tokens.id();
      } else {
        readNodesOrEdges(nodes(id, line), members, depth);
      }
    } else {
      readEdges(subgraph(depth), members, depth);
    }
  }

  private void readNodesOrEdges(Set<Vertex> nodes, Set<Vertex> members, int depth)
      throws IOException {
    if (tokens.isAt("[")) {
      members.addAll(nodes);
      attributes().forEach((attribute, value) -> name(nodes, attribute, value));
    } else {
      readEdges(nodes, members, depth);
    }
  }

  private void name(Set<Vertex> nodes, String attribute, String value) {
    if (document.isNamedBy(attribute)) {
      nodes.forEach(node -> node.name(value.replace("\\N", node.id())));
      labeled.addAll(nodes);
    }
  }

  private void readEdges(Set<Vertex> first, Set<Vertex> members, int depth) throws IOException {
    String arrow = isDirected ? "->" : "--";
    Set<Vertex> tails = first;
    members.addAll(tails);
    while (tokens.take(arrow)) {
      long line = tokens.line();
      Set<Vertex> heads = tokens.isAtId() ? nodes(tokens.id(), line) : subgraph(depth);
      document.reserve((long) tails.size() * heads.size());
      for (Vertex tail : tails) {
        heads.forEach(head -> document.edge(tail, head, /* isBothWays= */ false));
      }
      members.addAll(heads);
      tails = heads;
    }
    if (tokens.isAt("->") || tokens.isAt("--")) {
      throw tokens.unexpected("'" + arrow + "' in a " + (isDirected ? "digraph" : "graph"));
    }
    attributes().keySet().forEach(document::noteEdgeAttribute);
  }

  /** One node, or several with commas between them. */
  private Set<Vertex> nodes(String firstId, long line) throws IOException {
    Set<Vertex> nodes = new LinkedHashSet<>();
    nodes.add(node(firstId, line));
    while (tokens.take(",")) {
      nodes.add(node(tokens.id(), line));
    }
    return nodes;
  }

  private Vertex node(String id, long line) throws IOException {
    while (tokens.take(":")) {
      tokens.id(); // A port says only where an edge is drawn.
    }
    Vertex node = document.declare(id, line);
    if (document.isNamedBy("label") && !labeled.contains(node)) {
      node.name(id); // Graphviz shows the id of a node that has no label.
    }
    return node;
  }

  /** The nodes of a subgraph, with those of earlier ones of its name. */
  private Set<Vertex> subgraph(int depth) throws IOException {
    if (!tokens.isAt("{") && !tokens.isAt("subgraph")) {
      throw tokens.unexpected("a name");
    }
    Set<Vertex> members = new LinkedHashSet<>();
    if (tokens.take("subgraph") && tokens.isAtId()) {
      members = subgraphs.computeIfAbsent(tokens.id(), absent -> new LinkedHashSet<>());
    }
    if (tokens.isAt("{")) {
      readBody(members, depth + 1);
    }
    return members;
  }

  private Map<String, String> attributes() throws IOException {
    Map<String, String> attributes = new LinkedHashMap<>();
    while (tokens.take("[")) {
      while (!tokens.take("]")) {
        if (!tokens.take(",") && !tokens.take(";")) {
          attributes.put(tokens.id(), tokens.take("=") ? tokens.id() : "true");
        }
      }
    }
    return attributes;
  }
}
