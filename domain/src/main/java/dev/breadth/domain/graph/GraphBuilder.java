package dev.breadth.domain.graph;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Builds a graph from named vertices and edges. */
public final class GraphBuilder {
  private final boolean directed;
  private final Map<String, Set<String>> out = new HashMap<>();
  private final Map<String, Set<String>> in;
  private boolean listed;

  private GraphBuilder(boolean directed) {
    this.directed = directed;
    this.in = directed ? new HashMap<>() : out;
  }

  public static GraphBuilder directed() {
    return new GraphBuilder(true);
  }

  public static GraphBuilder undirected() {
    return new GraphBuilder(false);
  }

  public GraphBuilder vertex(String name) {
    row(out, name);
    return this;
  }

  public GraphBuilder edge(String from, String to) {
    vertex(from).vertex(to);
    if (!from.equals(to)) {
      row(out, from).add(to);
      row(in, to).add(from);
    }
    return this;
  }

  /** Has neighbors tried in the order of the edges, not of their names. */
  public GraphBuilder listedOrder() {
    listed = true;
    return this;
  }

  public Graph build() {
    List<String> names = new ArrayList<>(out.keySet());
    Collections.sort(names);
    if (names.stream().allMatch(name -> name.matches("-?[0-9]+"))) {
      names.sort(Comparator.comparing(BigInteger::new));
    }
    Adjacency forward = rows(out, names);
    return new Graph(new Names(names), forward, directed ? rows(in, names) : forward, directed);
  }

  private static Set<String> row(Map<String, Set<String>> rows, String name) {
    return rows.computeIfAbsent(name, unused -> new LinkedHashSet<>());
  }

  private Adjacency rows(Map<String, Set<String>> rows, List<String> names) {
    Map<String, Integer> ids = new HashMap<>();
    names.forEach(name -> ids.put(name, ids.size()));
    int[] offsets = new int[names.size() + 1];
    IntStream.Builder targets = IntStream.builder();
    for (int vertex = 0; vertex < names.size(); vertex++) {
      Set<String> row = row(rows, names.get(vertex));
      IntStream neighbors = row.stream().mapToInt(name -> ids.getOrDefault(name, -1));
      (listed ? neighbors : neighbors.sorted()).forEach(targets);
      offsets[vertex + 1] = offsets[vertex] + row.size();
    }
    return new Adjacency(offsets, targets.build().toArray());
  }
}
