package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import tools.jackson.core.JsonToken;

/** Reads the nodes and edges of node-link JSON, in whichever order they come. */
final class NodeLinkReader {
  /** Gephi and Cytoscape put what a node or edge has within one of these. */
  private static final Set<String> WRAPPERS = Set.of("attributes", "data");

  private final Document document;
  private Direction direction = Direction.UNSAID;
  private boolean hasEdges;
  private boolean hasTextEnd;
  private int nodes;

  /** Only the edges show whether these go by their positions or by their names. */
  private final List<NodeWithoutId> withoutId = new ArrayList<>();

  private record NodeWithoutId(int position, Map<String, String> values, long line) {}

  NodeLinkReader(GraphLoad load) {
    this.document = new Document(load);
  }

  void read(Json json) {
    readGraph(json);
    if (!hasEdges) {
      throw json.mistake("it has no list named edges or links; " + json.form());
    }
    json.requireEnd();
  }

  Graph build() {
    for (NodeWithoutId node : withoutId) {
      String position = Integer.toString(node.position());
      declare(
          hasTextEnd ? node.values().getOrDefault("name", position) : position,
          node.values(),
          node.line());
    }
    document.nodes().requireDeclarations();
    return document.build(direction);
  }

  private void readGraph(Json json) {
    requireObject(json);
    while (json.parser().nextToken() == JsonToken.PROPERTY_NAME) {
      String key = json.parser().currentName();
      JsonToken value = json.parser().nextToken();
      switch (key) {
        case "directed" -> direction = directionOf(json.parser().getString());
        case "options" -> direction = directionOf(values(json).getOrDefault("type", ""));
        case "elements" -> readGraph(json);
        case "nodes" -> readList(json, this::readNode);
        case "edges", "links" -> {
          hasEdges = true;
          readList(json, this::readEdge);
        }
        default -> {
          if (value.isStructStart()) {
            json.scalarsOfContainer();
          }
        }
      }
    }
  }

  private Direction directionOf(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "true", "directed", "mixed" -> Direction.DIRECTED;
      case "false", "undirected" -> Direction.UNDIRECTED;
      default -> direction;
    };
  }

  private static void readList(Json json, Json.Reading item) {
    if (!json.parser().isExpectedStartArrayToken()) {
      throw json.unexpected("a list");
    }
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      item.read(json);
      json.noteItem();
    }
  }

  private void readNode(Json json) {
    long line = json.line();
    Map<String, String> values = values(json);
    String id = values.getOrDefault("id", values.get("key"));
    if (id == null) {
      withoutId.add(new NodeWithoutId(nodes, values, line));
    } else {
      declare(id, values, line);
    }
    nodes++;
  }

  private void declare(String id, Map<String, String> values, long line) {
    int vertex = document.nodes().declareOnce(id, line);
    values.forEach((attribute, value) -> document.nodes().set(vertex, attribute, value));
  }

  private void readEdge(Json json) {
    long line = json.line();
    Map<String, String> values = values(json);
    boolean isFromTo = !values.containsKey("source") && values.containsKey("from");
    int from = end(json, values, isFromTo ? "from" : "source");
    int to = end(json, values, isFromTo ? "to" : "target");
    boolean isUndirected = Boolean.parseBoolean(values.remove("undirected"));
    values.keySet().removeIf(attribute -> !document.noteEdgeAttribute(attribute));
    document.edge(from, to, isUndirected ? Direction.UNDIRECTED : Direction.UNSAID, values, line);
  }

  private int end(Json json, Map<String, String> values, String key) {
    String id = values.remove(key);
    if (id == null || id.isEmpty()) {
      throw json.mistake("the edge has no " + key + "; add it");
    }
    hasTextEnd |= Values.count(id) < 0;
    return document.nodes().mention(id, json.line());
  }

  /** The values of the object here. */
  private static Map<String, String> values(Json json) {
    requireObject(json);
    Map<String, String> values = new LinkedHashMap<>();
    while (json.parser().nextToken() == JsonToken.PROPERTY_NAME) {
      String key = json.parser().currentName();
      if (json.parser().nextToken() != JsonToken.START_OBJECT) {
        values.put(key, value(json));
      } else if (WRAPPERS.contains(key)) {
        json.scalarsOfContainer().forEach(values::putIfAbsent);
      } else {
        // After a layout, D3 has the node itself in place of an end's id.
        values.put(key, json.scalarsOfContainer().getOrDefault("id", ""));
      }
    }
    return values;
  }

  /**
   * A list is spelled as the tuple that NetworkX made it from, such as the name of a grid's vertex.
   */
  private static String value(Json json) {
    if (!json.parser().isExpectedStartArrayToken()) {
      return json.cell();
    }
    StringJoiner tuple = new StringJoiner(", ", "(", ")");
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      tuple.add(value(json));
    }
    return tuple.toString();
  }

  private static void requireObject(Json json) {
    if (!json.parser().isExpectedStartObjectToken()) {
      throw json.unexpected("an object");
    }
  }
}
