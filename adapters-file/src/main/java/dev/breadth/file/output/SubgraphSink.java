package dev.breadth.file.output;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import java.io.OutputStream;

/** Writes the one subgraph of a command in a format for graphs. */
final class SubgraphSink implements ResultSink {
  private final OutputFormat.Target target;
  private final GraphWriter writer;
  private final ResultMessages messages;

  /** A format for graphs. It leaves the stream open. */
  @FunctionalInterface
  interface GraphWriter {
    void write(AttributedGraph graph, OutputStream stream);
  }

  SubgraphSink(OutputFormat.Target target, GraphWriter writer) {
    this.target = target;
    this.writer = writer;
    this.messages = new ResultMessages(target.messages(), () -> {});
  }

  @Override
  public void begin(Heading heading) {
    if (heading.isNumbered()) {
      throw new BadInputException(
          "a file for a graph holds one result; name a .json, .csv or .parquet file");
    }
  }

  @Override
  public void accept(Result result) {
    Finding finding = result.answer().finding();
    if (finding instanceof Finding.Subgraph subgraph) {
      write(AttributedGraph.of(subgraph));
    } else if (finding instanceof Finding.None none) {
      write(AttributedGraph.EMPTY);
      messages.say(result, "no route: " + none.reason().label());
    } else if (result.failure().isEmpty()) {
      throw new BadInputException("the answer is no graph; name a .txt, .json or .csv file");
    }
    messages.tell(result, /* areDetailsShown= */ false);
  }

  private void write(AttributedGraph graph) {
    writer.write(graph, target.stream());
    OutputException.wrap(target.stream()::flush);
  }
}
