package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.list.IntList;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Load;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Reads DOT by recursive descent. Either end of an edge may be a subgraph, which stands for all its
 * nodes. Attributes that only change the drawing, such as {@code dir}, are passed over.
 */
final class DotReader {
  private final Document document;
  private final DotTokens tokens;

  /** The nodes named within subgraphs, in the order of the file. */
  private final IntList mentions = new IntList();

  private boolean isDirected;

  /** A graph or subgraph. One that has a name may be opened again within the same parent. */
  private static final class Scope {
    final int depth;
    final Map<String, Scope> children = new HashMap<>();

    /** For each time that it was open, where its mentions begin and end. */
    final IntList spans = new IntList();

    Scope(int depth) {
      this.depth = depth;
    }
  }

  DotReader(Load load) throws IOException {
    this.document = new Document(load);
    this.tokens = new DotTokens(new Characters(load, document.text()));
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
    readBody(new Scope(1));
    tokens.take(";");
    if (!tokens.isAtEnd()) {
      throw tokens.unexpected("the end of the file after one graph");
    }
    if (document.isNamedBy("label")) {
      document.nameTheRestById(); // Graphviz shows the id of a node that has no label.
    }
    return document.build(isDirected ? Direction.DIRECTED : Direction.UNDIRECTED);
  }

  private void readBody(Scope scope) throws IOException {
    document.requireDepth(scope.depth, tokens::line);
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
    } else if (tokens.take("graph") || tokens.take("node")) {
      readAttributes((attribute, value) -> {});
    } else if (tokens.take("edge")) {
      readEdgeAttributes();
    } else {
      Scope subgraph = subgraph(scope);
      readEdges(isAtArrow() ? membersOf(subgraph) : new int[0], scope);
    }
  }

  private void readNodesOrEdges(int[] nodes, Scope scope) throws IOException {
    if (tokens.isAt("[")) {
      Arrays.stream(nodes).forEach(document::declare);
      readAttributes((attribute, value) -> name(nodes, attribute, value));
    } else {
      readEdges(nodes, scope);
    }
  }

  private void name(int[] nodes, String attribute, String value) {
    if (document.isNamedBy(attribute)) {
      for (int node : nodes) {
        document.name(node, value.replace("\\N", document.idOf(node)));
      }
    }
  }

  private void readEdges(int[] first, Scope scope) throws IOException {
    String arrow = isDirected ? "->" : "--";
    for (int[] tails = first; tokens.take(arrow); ) {
      long line = tokens.line();
      int[] heads = tokens.isAtId() ? nodes(tokens.id(), line, scope) : membersOf(subgraph(scope));
      join(tails, heads);
      tails = heads;
    }
    if (isAtArrow()) {
      throw tokens.unexpected("'" + arrow + "' in a " + (isDirected ? "digraph" : "graph"));
    }
    readEdgeAttributes();
  }

  private boolean isAtArrow() {
    return tokens.isAt("->") || tokens.isAt("--");
  }

  private void join(int[] tails, int[] heads) {
    document.reserve((long) tails.length * heads.length);
    for (int tail : tails) {
      for (int head : heads) {
        document.edge(tail, head, /* isBothWays= */ false);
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
    int node = document.mention(id, line);
    if (scope.depth > 1) {
      mentions.add(node);
    }
    return node;
  }

  private Scope subgraph(Scope parent) throws IOException {
    if (!tokens.isAt("{") && !tokens.isAt("subgraph")) {
      throw tokens.unexpected("a name");
    }
    Scope fresh = new Scope(parent.depth + 1);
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

  private void readEdgeAttributes() throws IOException {
    readAttributes((attribute, value) -> document.noteEdgeAttribute(attribute));
  }

  private void readAttributes(BiConsumer<String, String> taker) throws IOException {
    while (tokens.take("[")) {
      while (!tokens.take("]")) {
        if (!tokens.take(",") && !tokens.take(";")) {
          taker.accept(tokens.id(), tokens.take("=") ? tokens.id() : "true");
        }
      }
    }
  }
}
