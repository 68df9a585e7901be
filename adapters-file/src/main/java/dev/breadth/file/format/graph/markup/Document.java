package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.list.IntList;
import dev.breadth.domain.search.LongIndex;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.Load;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * The vertices and edges of a file that refers to vertices by id. They are numbered as they are
 * first mentioned, and named at the end, since an edge may come before the attributes of its ends.
 */
final class Document {
  /** The most levels of brackets or elements. */
  private static final int DEEPEST = 200;

  private final Load load;
  private final Optional<String> nameAttribute;

  /** Only lends its keys, which it finds with no object for a name. */
  private final EdgeWriter idKeys = EdgeList.named().writer();

  private final LongIndex numbers = new LongIndex(OptionalLong.empty());
  private final List<Vertex> vertices = new ArrayList<>();

  /** Pairs of ends; the second is complemented if the edge goes both ways. */
  private final IntList edges = new IntList();

  private long declarations;
  private boolean hasWeights;

  private static final class Vertex {
    final String id;
    final long line;
    boolean isDeclared;
    Optional<String> name = Optional.empty();

    Vertex(String id, long line) {
      this.id = id;
      this.line = line;
    }
  }

  Document(Load load) {
    this.load = load;
    this.nameAttribute = load.options().get(GraphOptions.NAME_BY).filter(by -> !by.equals("id"));
  }

  /** The file's text, which is refused if it goes on and on without adding to this document. */
  Reader text() {
    return new BoundedText(
        load.source().text(), () -> vertices.size() + declarations + edges.size());
  }

  /** Whether vertices go by this attribute. */
  boolean isNamedBy(String attribute) {
    return nameAttribute.isPresent() && nameAttribute.get().equalsIgnoreCase(attribute);
  }

  /** The number of the vertex with this id. */
  int mention(String id, long line) {
    int number = numbers.add(key(id, line, idKeys));
    if (number == vertices.size()) {
      vertices.add(new Vertex(id, line));
    }
    return number;
  }

  /** Whether this is the vertex's first declaration. */
  boolean declare(int number) {
    boolean isFirst = !vertices.get(number).isDeclared;
    vertices.get(number).isDeclared = true;
    declarations += isFirst ? 1 : 0;
    return isFirst;
  }

  int declareOnce(String id, long line) {
    int number = mention(id, line);
    if (!declare(number)) {
      throw load.mistake(
          line, "a second node has the id " + BadInputException.quote(id) + "; change one");
    }
    return number;
  }

  String idOf(int number) {
    return vertices.get(number).id;
  }

  void name(int number, String name) {
    vertices.get(number).name = Optional.of(name);
  }

  /** Gives each vertex that has no name its id. */
  void nameTheRestById() {
    vertices.forEach(vertex -> vertex.name = vertex.name.or(() -> Optional.of(vertex.id)));
  }

  void edge(int from, int to, boolean isBothWays) {
    reserve(1);
    edges.add(from);
    edges.add(isBothWays ? ~to : to);
  }

  /** Makes room for so many more edges, or refuses them at once. */
  void reserve(long count) {
    if (edges.size() + 2 * count > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("this format holds too many edges; save them as an edge list");
    }
    edges.makeRoom(2 * (int) count);
  }

  void noteEdgeAttribute(String attribute) {
    hasWeights |= attribute.equalsIgnoreCase("weight");
  }

  void requireDepth(int depth, LongSupplier line) {
    if (depth > DEEPEST) {
      throw load.mistake(
          line.getAsLong(), "it is nested past the limit of " + DEEPEST + " levels; flatten it");
    }
  }

  void requireDeclarations() {
    for (Vertex vertex : vertices) {
      if (!vertex.isDeclared) {
        throw mistake(vertex, "is the end of an edge, but is never declared; add it");
      }
    }
  }

  Graph build(Direction direction) {
    EdgeList list = EdgeList.named();
    EdgeWriter writer = list.writer();
    int[] keys = addVertices(writer);
    boolean isMixed = direction != Direction.UNDIRECTED && !load.isDirectionGiven();
    for (int at = 0; at < edges.size(); at += 2) {
      int to = edges.get(at + 1);
      if (to < 0 && isMixed) {
        writer.twoWayEdge(keys[edges.get(at)], keys[~to]);
      } else {
        writer.edge(keys[edges.get(at)], keys[to < 0 ? ~to : to]);
      }
    }
    writer.flush();
    if (hasWeights) {
      load.noteWeights();
    }
    return load.build(list, direction);
  }

  private int[] addVertices(EdgeWriter writer) {
    int[] keys = new int[vertices.size()];
    Set<String> taken = new HashSet<>();
    for (int number = 0; number < keys.length; number++) {
      Vertex vertex = vertices.get(number);
      keys[number] =
          key(nameAttribute.isEmpty() ? vertex.id : ownName(vertex, taken), vertex.line, writer);
      writer.vertex(keys[number]);
    }
    return keys;
  }

  private int key(String name, long line, EdgeWriter writer) {
    try {
      return writer.key(name);
    } catch (BadInputException problem) {
      throw load.mistake(line, problem.getMessage());
    }
  }

  private String ownName(Vertex vertex, Set<String> taken) {
    String remedy = "; give another --name-by, or none";
    String attribute = nameAttribute.orElseThrow();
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
