package dev.breadth.file.format.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Labels;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.table.Headings;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The vertices and edges of a file that refers to vertices by id. They are numbered as they are
 * first mentioned, and named at the end, since an edge may come before the attributes of its ends.
 */
public final class Document {

  private static final int MOST_ATTRIBUTES_NAMED = 12;

  private final GraphLoad load;

  /** What {@code --name-by} says, unless that is the id. */
  private Optional<String> nameAttribute;

  /**
   * The attributes of nodes that are kept: the one that names them, or else those that might be
   * taken for names.
   */
  private final List<String> keptAttributes;

  private final IdNumbers numbers = new IdNumbers();
  private final List<Vertex> vertices = new ArrayList<>();

  /**
   * Pairs of ends. The first is complemented if the edge says that it is directed, and the second
   * if it says the opposite.
   */
  private final IntList edges = new IntList();

  private final Set<Direction> kinds = EnumSet.noneOf(Direction.class);

  private long declarations;

  /** The wanted attributes of each edge, and its line, if any are wanted. */
  private final List<Map<String, String>> attributes = new ArrayList<>();

  private final IntList edgeLines = new IntList();

  /** The first few names of the edges' attributes. */
  private final Set<String> edgeAttributes = new LinkedHashSet<>();

  private Optional<String> weights = Optional.empty();

  private static final class Vertex {
    final String id;
    final long line;
    boolean isDeclared;

    /** The values of the kept attributes. */
    final @Nullable String[] values;

    Vertex(String id, long line, int attributes) {
      this.values = new String[attributes];
      this.id = id;
      this.line = line;
    }
  }

  public Document(GraphLoad load) {
    this.load = load;
    load.keepSpellingsApart(); // Ids are text in these formats.

    this.nameAttribute = load.options().get(GraphOptions.NAME_BY).filter(by -> !by.equals("id"));
    this.keptAttributes =
        load.options().has(GraphOptions.NAME_BY)
            ? nameAttribute.stream().toList()
            : List.of("label", "name");
  }

  /** A count that grows with each new vertex, declaration and edge. */
  public long progress() {
    return vertices.size() + declarations + edges.size();
  }

  /** Whether the values of this attribute of nodes are wanted. */
  public boolean keeps(String attribute) {
    return Headings.indexOf(keptAttributes, attribute) >= 0;
  }

  /** The number of the vertex with this id. */
  public int mention(String id, long line) {
    int number;
    try {
      number = numbers.add(id);
    } catch (BadInputException problem) {
      throw load.mistake(line, problem.getMessage());
    }
    if (number == vertices.size()) {
      vertices.add(new Vertex(id, line, keptAttributes.size()));
    }
    return number;
  }

  /** Whether this is the vertex's first declaration. */
  public boolean declare(int number) {
    boolean isFirst = !vertices.get(number).isDeclared;
    vertices.get(number).isDeclared = true;
    declarations += isFirst ? 1 : 0;
    return isFirst;
  }

  public int declareOnce(String id, long line) {
    int number = mention(id, line);
    if (!declare(number)) {
      throw load.mistake(
          line, "a second node has the id " + BadInputException.quote(id) + "; change one");
    }
    return number;
  }

  public String idOf(int number) {
    return vertices.get(number).id;
  }

  /** Sets an attribute of a vertex, if it is one that is kept. */
  public void set(int number, String attribute, String value) {
    int index = Headings.indexOf(keptAttributes, attribute);
    if (index >= 0) {
      vertices.get(number).values[index] = value;
    }
  }

  public boolean has(int number, String attribute) {
    int index = Headings.indexOf(keptAttributes, attribute);
    return index >= 0 && vertices.get(number).values[index] != null;
  }

  public int vertexCount() {
    return vertices.size();
  }

  /**
   * Adds an edge. If its kind is {@code UNSAID}, it is of the kind that {@link #build} is given.
   */
  public void edge(int from, int to, Direction kind, Map<String, String> values, long line) {
    reserve(1);
    if (load.cost().isPresent() && values.keySet().stream().noneMatch(load::isCost)) {
      throw noCost(line);
    }
    if (load.cost().isPresent() || load.keepsRows()) {
      attributes.add(values.size() < 2 ? Map.copyOf(values) : new LinkedHashMap<>(values));
      edgeLines.add((int) line);
    }
    edges.add(kind == Direction.DIRECTED ? ~from : from);
    edges.add(kind == Direction.UNDIRECTED ? ~to : to);
    kinds.add(kind);
  }

  /** Makes room for so many more edges, or refuses them at once. */
  public void reserve(long count) {
    if (edges.size() + 2 * count > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("this format holds too many edges; save them as an edge list");
    }
    edges.makeRoom(2 * (int) count);
  }

  private BadInputException noCost(long line) {
    return load.mistake(
        line,
        "the edge has no %s; add it, or give another --cost%s"
            .formatted(
                BadInputException.quote(load.cost().orElseThrow()),
                edgeAttributes.isEmpty()
                    ? ""
                    : " (edges have " + String.join(", ", edgeAttributes) + ")"));
  }

  /** Learns that edges have this attribute, and tells whether its values are wanted. */
  public boolean noteEdgeAttribute(String attribute) {
    if (edgeAttributes.size() < MOST_ATTRIBUTES_NAMED) {
      edgeAttributes.add(attribute);
    }
    if (weights.isEmpty()
        && (attribute.equalsIgnoreCase(GraphLoad.WEIGHT) || attribute.equals("value"))) {
      weights = Optional.of(attribute);
    }
    return load.wants(attribute);
  }

  /** Gives an edge the weight 1 if it has none, and weights are wanted. */
  public void defaultWeight(Map<String, String> values) {
    if (load.wants(GraphLoad.WEIGHT)
        && values.keySet().stream().noneMatch(GraphLoad.WEIGHT::equalsIgnoreCase)) {
      values.put(GraphLoad.WEIGHT, "1");
    }
  }

  /**
   * Names the vertices by their labels if each has one of its own, unless the user has said how to
   * name them.
   */
  public void preferLabels() {
    Set<String> labels = new HashSet<>();
    if (!load.options().has(GraphOptions.NAME_BY)
        && vertices.stream()
            .allMatch(vertex -> vertex.values[0] != null && labels.add(vertex.values[0]))) {
      nameAttribute = Optional.of(keptAttributes.get(0));
    }
  }

  public void requireDeclarations() {
    for (Vertex vertex : vertices) {
      if (!vertex.isDeclared) {
        throw mistake(vertex, "is the end of an edge, but is never declared; add it");
      }
    }
  }

  /**
   * The graph. Where edges of both kinds meet, it is directed, and its undirected edges go both
   * ways.
   */
  public Graph build(Direction usual) {
    if (kinds.remove(Direction.UNSAID) || kinds.isEmpty()) {
      kinds.add(usual);
    }
    Direction whole =
        kinds.contains(Direction.UNSAID)
            ? Direction.UNSAID
            : kinds.contains(Direction.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
    boolean isMixed = whole != Direction.UNDIRECTED && !load.isDirectionGiven();
    RowWriter writer = load.writer();
    int[] keys = addVertices(writer);
    for (int at = 0; at < edges.size(); at += 2) {
      int from = edges.get(at);
      int to = edges.get(at + 1);
      if (!attributes.isEmpty()) {
        try {
          writer.atLine(edgeLines.get(at / 2)).attributes(attributes.get(at / 2));
        } catch (BadInputException problem) {
          throw load.mistake(edgeLines.get(at / 2), problem.getMessage());
        }
      }
      boolean isUndirected = to < 0 || (from >= 0 && usual == Direction.UNDIRECTED);
      writer.edge(keys[from < 0 ? ~from : from], keys[to < 0 ? ~to : to], isMixed && isUndirected);
    }
    writer.flush();
    weights.ifPresent(load::noteWeights);
    Graph graph = load.build(whole);
    return nameAttribute.isPresent() ? graph : graph.withLabels(labels(graph.names()));
  }

  private List<Labels> labels(Names ids) {
    List<Labels> all = new ArrayList<>();
    for (int index = 0; index < keptAttributes.size(); index++) {
      Set<String> values = new HashSet<>();
      Optional<Labels.Clash> clash = Optional.empty();

      for (Vertex vertex : vertices) {
        String value = vertex.values[index];

        if (value != null && !value.equals(vertex.id)) {

          values.add(value);
          String plain = NumberSpelling.plain(value).orElse(value);
          if (clash.isEmpty() && !plain.equals(vertex.id) && ids.find(plain) >= 0) {
            clash = Optional.of(new Labels.Clash(plain, vertex.line));
          }
        }
      }
      if (!values.isEmpty()) {
        all.add(new Labels(keptAttributes.get(index), values, clash));
      }
    }
    return all;
  }

  private int[] addVertices(RowWriter writer) {
    int[] keys = new int[vertices.size()];
    Set<String> taken = new HashSet<>();
    for (int number = 0; number < keys.length; number++) {
      Vertex vertex = vertices.get(number);
      String name = nameAttribute.isEmpty() ? vertex.id : ownName(vertex, taken);
      try {
        keys[number] = writer.key(name);
      } catch (BadInputException problem) {
        throw load.mistake(vertex.line, problem.getMessage());
      }
      writer.vertex(keys[number]);
    }
    return keys;
  }

  private String ownName(Vertex vertex, Set<String> taken) {
    String remedy = "; give another attribute to --name-by, or --name-by id";
    String attribute = nameAttribute.orElseThrow();
    String name = vertex.values[0];
    if (name == null) {
      throw mistake(vertex, "has no " + attribute + remedy);
    }
    if (!taken.add(name)) {
      throw mistake(
          vertex,
          "shares the %s %s with another%s"
              .formatted(attribute, BadInputException.quote(name), remedy));
    }
    return name;
  }

  private BadInputException mistake(Vertex vertex, String problem) {
    return load.mistake(vertex.line, "node " + BadInputException.quote(vertex.id) + " " + problem);
  }
}
