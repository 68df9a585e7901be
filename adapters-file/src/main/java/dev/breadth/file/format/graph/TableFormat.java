package dev.breadth.file.format.graph;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.input.PartFormat;
import dev.breadth.spi.option.Options;
import java.io.IOException;

/** A format with an edge in each row. Several such files make one graph. */
public abstract class TableFormat extends GraphFormat implements PartFormat<Graph> {
  protected TableFormat(String name, String summary, String... extensions) {
    super(name, summary, extensions);
  }

  /** Hands the rows of one file to {@link EdgeRows}. */
  protected abstract void readRows(GraphLoad load) throws IOException;

  @Override
  protected final Graph read(GraphLoad load) throws IOException {
    readRows(load);
    return load.build(Direction.UNSAID);
  }

  @Override
  public final Assembly<Graph> assemble(String name, Options options) {
    return new GraphDraft(name, options);
  }
}
