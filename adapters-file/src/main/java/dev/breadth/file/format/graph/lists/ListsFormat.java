package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Source;
import java.io.IOException;

/** Lists of neighbors, in JSON or as Python prints them. */
public final class ListsFormat extends GraphFormat {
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
  protected Graph read(Load load) throws IOException {
    return ListsReader.read(load);
  }
}
