package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import java.io.IOException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * A list of edges, in JSON or as Python prints it. A weight or attributes may follow an edge's two
 * ends.
 */
public final class TuplesFormat extends GraphFormat {
  private static final String FORM = "write [[0, 1], [1, 2]] or [('a', 'b')]";

  public TuplesFormat() {
    super("tuples", "A list of edges such as [[0, 1], [1, 2]], in JSON or as Python prints it.");
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Json.read(load, PythonText.Tuples.AS_ANY_ITEMS, FORM, TuplesFormat::read);
    return load.build(Direction.UNSAID);
  }

  private static void read(Json json) {
    if (!json.parser().isExpectedStartArrayToken()) {
      throw json.unexpected("a list of edges");
    }
    RowWriter writer = json.load().writer();
    boolean hasWeights = false;
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      hasWeights |= readEdge(json, writer);
    }
    json.requireEnd();
    writer.flush();
    if (hasWeights) {
      json.load().noteWeights(GraphLoad.WEIGHT);
    }
  }

  /** Tells whether it has a weight. */
  private static boolean readEdge(Json json, RowWriter writer) {
    JsonParser parser = json.parser();
    if (!parser.isExpectedStartArrayToken()) {
      throw json.unexpected("an edge in brackets");
    }
    parser.nextToken();
    int from = json.vertex(writer);
    parser.nextToken();
    int to = json.vertex(writer);
    if (parser.nextToken() == JsonToken.END_ARRAY) {
      json.requireNoCost();
      writer.edge(from, to);
      return false;
    }
    boolean hasWeight = json.readAttributes(writer);
    writer.edge(from, to);
    if (parser.nextToken() != JsonToken.END_ARRAY) {
      throw json.unexpected("the end of an edge, after its ends and a weight");
    }
    return hasWeight;
  }
}
