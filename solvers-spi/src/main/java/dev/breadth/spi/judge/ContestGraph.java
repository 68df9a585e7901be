package dev.breadth.spi.judge;

import dev.breadth.domain.route.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The undirected graph of a contest input: vertices from 1, and edges in the order given. */
public record ContestGraph(int vertices, List<Edge> edges) {
  public ContestGraph {
    edges = List.copyOf(edges);
  }

  /** An edge, with its ends in the order given. */
  public record Edge(int from, int to) {
    /** The same edge with its lower end first. */
    public Edge ascending() {
      return from <= to ? this : new Edge(to, from);
    }

    /** A number that this edge shares only with its reverse. */
    long key(int vertices) {
      return (long) Math.min(from, to) * vertices + Math.max(from, to);
    }
  }

  /** A graph from the ends of its edges, two by two. */
  public static ContestGraph of(int vertices, int... ends) {
    return new ContestGraph(
        vertices, Views.of(ends.length / 2, at -> new Edge(ends[2 * at], ends[2 * at + 1])));
  }

  /** Reads {@code count} distinct edges, none of them a loop. */
  public static ContestGraph read(Tokens tokens, int vertices, int count) {
    return read(tokens, vertices, count, false);
  }

  /** As {@link #read}, where each edge must give its lower end first. */
  public static ContestGraph readAscending(Tokens tokens, int vertices, int count) {
    return read(tokens, vertices, count, true);
  }

  private static ContestGraph read(Tokens tokens, int vertices, int count, boolean isAscending) {
    List<Edge> edges = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    while (edges.size() < count) {
      Edge edge =
          new Edge(
              tokens.number("the first end of an edge", 1, vertices),
              tokens.number("the second end of an edge", 1, vertices));
      if (edge.from() == edge.to() || !seen.add(edge.key(vertices))) {
        String flaw = edge.from() == edge.to() ? " is a loop" : " is given twice";
        throw tokens.mistake(
            "the edge "
                + edge.from()
                + " "
                + edge.to()
                + flaw
                + "; remove it, and lower the number of edges");
      }
      if (isAscending && edge.from() > edge.to()) {
        throw tokens.mistake(
            "this problem gives the lower end of an edge first; write "
                + edge.to()
                + " "
                + edge.from());
      }
      edges.add(edge);
    }
    return new ContestGraph(vertices, edges);
  }

  /** The numbers of vertices and edges, then {@code restOfHeader}, and a line for each edge. */
  public String write(String restOfHeader) {
    StringBuilder text = new StringBuilder(vertices + " " + edges.size() + restOfHeader + "\n");
    edges.forEach(edge -> text.append(edge.from()).append(' ').append(edge.to()).append('\n'));
    return text.toString();
  }

  /** The same graph with the lower end of each edge first. */
  public ContestGraph ascending() {
    return new ContestGraph(vertices, Views.map(edges, Edge::ascending));
  }

  /** The same graph with the numbers of two vertices exchanged. */
  public ContestGraph swapping(int one, int other) {
    IntUnaryOperator swap = vertex -> vertex == one ? other : vertex == other ? one : vertex;
    return new ContestGraph(
        vertices,
        Views.map(
            edges, edge -> new Edge(swap.applyAsInt(edge.from()), swap.applyAsInt(edge.to()))));
  }

  /** The graph with fewer vertices, fewer edges, or the two ends of an edge made one. */
  public List<Supplier<ContestGraph>> smaller() {
    List<Supplier<ContestGraph>> cuts = new ArrayList<>();
    cuts.add(this::withoutLoneVertices);
    cuts.add(() -> new ContestGraph(vertices, edges.subList(0, Math.min(1, edges.size()))));
    cuts.addAll(Cuts.each(Cuts.spans(vertices), this::without));
    cuts.addAll(
        Cuts.each(
            Cuts.spans(edges.size()), span -> new ContestGraph(vertices, span.cutFrom(edges))));
    List<Cuts.Span> single =
        Cuts.spans(edges.size()).stream().filter(span -> span.length() == 1).toList();
    cuts.addAll(Cuts.each(single, span -> contracting(edges.get(span.from()).ascending())));
    return cuts;
  }

  /** The first and the last vertex stay, since problems ask about them. */
  private ContestGraph withoutLoneVertices() {
    int[] renamed = new int[vertices + 1];
    renamed[1] = 1;
    renamed[vertices] = 1;
    for (Edge edge : edges) {
      renamed[edge.from()] = 1;
      renamed[edge.to()] = 1;
    }
    Arrays.parallelPrefix(renamed, Integer::sum);
    return renaming(renamed[vertices], vertex -> renamed[vertex]);
  }

  private ContestGraph without(Cuts.Span span) {
    return renaming(
        vertices - span.length(),
        vertex ->
            span.contains(vertex - 1) ? 0 : vertex > span.to() ? vertex - span.length() : vertex);
  }

  private ContestGraph contracting(Edge edge) {
    int gone = edge.to() == vertices ? edge.from() : edge.to();
    int kept = edge.from() + edge.to() - gone;
    return renaming(
        vertices - 1,
        vertex -> {
          int merged = vertex == gone ? kept : vertex;
          return merged > gone ? merged - 1 : merged;
        });
  }

  /** A vertex that is renamed to 0 is gone, and so are loops and repeated edges. */
  private ContestGraph renaming(int count, IntUnaryOperator name) {
    Set<Long> seen = new HashSet<>();
    List<Edge> kept = new ArrayList<>();
    for (Edge edge : edges) {
      Edge renamed = new Edge(name.applyAsInt(edge.from()), name.applyAsInt(edge.to()));
      if (renamed.from() != 0
          && renamed.to() != 0
          && renamed.from() != renamed.to()
          && seen.add(renamed.key(count))) {
        kept.add(renamed);
      }
    }
    return new ContestGraph(count, kept);
  }
}
