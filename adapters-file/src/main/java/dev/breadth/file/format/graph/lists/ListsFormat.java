package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.spi.input.Source;
import java.io.IOException;

/** Lists of neighbors, in JSON or as Python prints them. */
public final class ListsFormat extends GraphFormat {
  private static final String FORM =
      "write [[1, 2], [2], []] or {\"a\": [\"b\"]}; for a list of edges, give --input-format tuples";

  public ListsFormat() {
    super(
        "lists", "[[], [2, 3], ...] or {\"a\": [\"b\"]}, in JSON or as Python prints it.", "json");
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    String line = source.firstLine();
    boolean isMine =
        line.startsWith("[") || line.startsWith("{") || line.startsWith(PythonText.WRAPPER);
    return isMine ? Match.BY_FIRST_LINES : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Json.read(load, PythonText.Tuples.AS_VALUES_OF_KEYS, FORM, ListsFormat::read);
    return load.build(Direction.DIRECTED, NeighborOrder.LISTED);
  }

  private static void read(Json json) {
    RowWriter writer = json.load().writer();
    if (json.parser().isExpectedStartArrayToken()) {
      new ListOfLists(json, writer).read();
    } else if (json.parser().isExpectedStartObjectToken()) {
      new DictionaryOfLists(json, writer).read();
    } else {
      throw json.unexpected("an opening bracket");
    }
    json.requireEnd();
    writer.flush();
  }
}
