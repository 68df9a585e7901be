package dev.breadth.file.format.graph.markup;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.Load;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The vertices and edges of a file that refers to vertices by id. Their names are settled at the
 * end, since an edge may come before the attributes of its ends.
 */
final class Document {
  /** The most levels of brackets or elements. */
  static final int DEEPEST = 200;

  private static final int FIRST_LENGTH = 3 << 6;

  private final Load load;
  private final Optional<String> nameAttribute;
  private final Map<String, Vertex> vertices = new LinkedHashMap<>();
  private int[] edges = new int[FIRST_LENGTH]; // from, to, and 1 if it goes both ways
  private int size;
  private boolean hasWeights;

  /** A vertex, from its first mention on. */
  static final class Vertex {
    private final String id;
    private final int index;
    private final long line;
    private boolean isDeclared;
    private Optional<String> name = Optional.empty();

    private Vertex(String id, int index, long line) {
      this.id = id;
      this.index = index;
      this.line = line;
    }

    String id() {
      return id;
    }

    void name(String value) {
      name = Optional.of(value);
    }
  }

  Document(Load load) {
    this.load = load;
    this.nameAttribute = load.options().get(GraphOptions.NAME_BY).filter(by -> !by.equals("id"));
  }

  /** Whether vertices go by this attribute. */
  boolean isNamedBy(String attribute) {
    return nameAttribute.isPresent() && nameAttribute.get().equalsIgnoreCase(attribute);
  }

  /** The vertex with this id, which must be declared sooner or later. */
  Vertex mention(String id, long line) {
    return vertices.computeIfAbsent(id, absent -> new Vertex(id, vertices.size(), line));
  }

  Vertex declare(String id, long line) {
    Vertex vertex = mention(id, line);
    vertex.isDeclared = true;
    return vertex;
  }

  Vertex declareOnce(String id, long line) {
    if (mention(id, line).isDeclared) {
      throw load.mistake(
          line, "a second node has the id " + BadInputException.quote(id) + "; change one");
    }
    return declare(id, line);
  }

  void edge(Vertex from, Vertex to, boolean isBothWays) {
    reserve(1);
    edges[size++] = from.index;
    edges[size++] = to.index;
    edges[size++] = isBothWays ? 1 : 0;
  }

  /** Makes room for so many more edges, or refuses them at once. */
  void reserve(long count) {
    long needed = size + 3 * count;
    if (needed > edges.length) {
      if (needed > Memory.MAX_ARRAY_LENGTH) {
        throw new LimitException("this format holds too many edges; save them as an edge list");
      }
      int length = (int) Math.min(Math.max(needed, 2L * size), Memory.MAX_ARRAY_LENGTH);
      Memory.reserve((long) Integer.BYTES * length, "the edges of the graph");
      edges = Arrays.copyOf(edges, length);
    }
  }

  void noteEdgeAttribute(String attribute) {
    hasWeights |= attribute.equalsIgnoreCase("weight");
  }

  void requireDepth(int depth, long line) {
    if (depth > DEEPEST) {
      throw load.mistake(line, "it is nested past the limit of " + DEEPEST + " levels; flatten it");
    }
  }

  Graph build(Direction direction) {
    EdgeList list = EdgeList.named();
    EdgeWriter writer = list.writer();
    int[] keys = new int[vertices.size()];
    Set<String> names = new HashSet<>();
    for (Vertex vertex : vertices.values()) {
      keys[vertex.index] = key(vertex, name(vertex, names), writer);
      writer.vertex(keys[vertex.index]);
    }
    boolean isMixed = direction != Direction.UNDIRECTED && !load.isDirectionGiven();
    for (int at = 0; at < size; at += 3) {
      if (isMixed && edges[at + 2] == 1) {
        writer.twoWayEdge(keys[edges[at]], keys[edges[at + 1]]);
      } else {
        writer.edge(keys[edges[at]], keys[edges[at + 1]]);
      }
    }
    writer.flush();
    if (hasWeights) {
      load.noteWeights();
    }
    return load.build(list, direction);
  }

  private int key(Vertex vertex, String name, EdgeWriter writer) {
    try {
      return writer.key(name);
    } catch (BadInputException problem) {
      throw load.mistake(vertex.line, requireNonNull(problem.getMessage()));
    }
  }

  private String name(Vertex vertex, Set<String> taken) {
    if (!vertex.isDeclared) {
      throw mistake(vertex, "is the end of an edge, but is never declared; add it");
    }
    if (nameAttribute.isEmpty()) {
      return vertex.id;
    }
    String remedy = "; give another --name-by, or none";
    String attribute = nameAttribute.get();
    String name = vertex.name.orElseThrow(() -> mistake(vertex, "has no " + attribute + remedy));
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
