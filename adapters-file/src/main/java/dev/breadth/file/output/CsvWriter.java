package dev.breadth.file.output;

import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.spi.input.Pair;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Results as one table: a row for each case, state, step of a route, layer or fact. */
final class CsvWriter implements ResultSink {
  private final TextBuffer out;
  private final de.siegmar.fastcsv.writer.CsvWriter csv;
  private final UnaryOperator<String> cell;
  private final Asides asides;
  private Heading heading = Heading.UNKNOWN;
  private String[] row = {};
  private int stateColumns;
  private int caseColumns;
  private int filled;
  private boolean hasHeader;
  private long lastNumber;
  private String lastDigits = "0";

  CsvWriter(
      OutputStream stream, char separator, UnaryOperator<String> cell, Consumer<String> messages) {
    this.cell = cell;
    this.out = new TextBuffer(stream);
    this.csv =
        de.siegmar.fastcsv.writer.CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(LineDelimiter.LF)
            .bufferSize(0)
            .build(out);
    this.asides = new Asides(messages, out::flush);
  }

  @Override
  public void begin(Heading heading) {
    this.heading = heading;
    this.stateColumns = heading.stateColumns().size();
    if (heading.isNumbered()) {
      writeHeader();
    }
  }

  private void writeHeader() {
    row = CsvLayout.header(heading).toArray(String[]::new);
    csv.writeRecord(row);
    hasHeader = true;
  }

  @Override
  public void accept(Result result) {
    Finding finding = result.answer().finding();
    if (hasHeader || !(finding instanceof Finding.Failure)) {
      if (!hasHeader) {
        writeHeader();
      }
      beginCase(result);
      write(finding, result.answer().details());
    }
    if (finding instanceof Finding.None none && caseColumns == 0) {
      asides.say(result, "no route: " + none.reason().label());
    }
    asides.tell(result, finding instanceof Finding.Facts);
  }

  private void beginCase(Result result) {
    filled = 0;
    if (CsvLayout.hasCaseColumns(heading)) {
      number(result.number().orElse(1));
      text(result.pair().map(Pair::from).orElse(heading.from()));
      text(result.pair().map(Pair::to).orElse(heading.to()));
      text(result.answer().status().label());
    }
    caseColumns = filled;
  }

  private void write(Finding finding, List<Field> details) {
    if (finding instanceof Finding.Steps steps) {
      number(steps.steps()).endRow();
    } else if (finding instanceof Finding.Count count) {
      number(count.steps()).text(count.count().toString()).endRow();
    } else if (finding instanceof Finding.Path path) {
      writeRoute(path.route(), () -> {});
    } else if (finding instanceof Finding.Paths paths) {
      List<Route<String>> routes = paths.routes().routes();
      IntStream.range(0, routes.size())
          .forEach(index -> writeRoute(routes.get(index), () -> number(index + 1L)));
    } else if (finding instanceof Finding.Order order) {
      order.states().forEach(state -> state(state).endRow());
    } else if (finding instanceof Finding.Layers layers) {
      for (int depth = 0; depth < layers.sizes().size(); depth++) {
        number(depth).number(layers.sizes().get(depth)).endRow();
      }
    } else if (finding instanceof Finding.Depths depths) {
      depths.entries().accept((state, depth) -> state(state).number(depth).endRow());
    } else if (finding instanceof Finding.Tree<?> tree) {
      tree.forEachNamed(this::writeVisit);
    } else if (finding instanceof Finding.Facts) {
      details.forEach(field -> writeFact(field.name(), field.value()));
    } else if (caseColumns > 0) {
      endRow();
    }
  }

  private void writeVisit(Visit<String> visit) {
    state(visit.state()).number(visit.depth()).state(visit.start());
    visit.previous().ifPresent(this::state);
    endRow();
  }

  private void writeRoute(Route<String> route, Runnable lead) {
    for (int step = 0; step < route.states().size(); step++) {
      lead.run();
      number(step).state(route.states().get(step));
      text(step == 0 || route.moves().isEmpty() ? "" : route.moves().get(step - 1)).endRow();
    }
  }

  /**
   * A list gives a row for each item; what is nested in it is named by its path, as in {@code
   * sides.2}.
   */
  private void writeFact(String name, Value value) {
    if (value instanceof Value.Sequence sequence) {
      int position = 0;
      for (Value item : sequence.items()) {
        position++;
        boolean isNested = item instanceof Value.Sequence || item instanceof Value.Group;
        writeFact(isNested ? name + "." + position : name, item);
      }
    } else if (value instanceof Value.Group group) {
      group.fields().forEach(field -> writeFact(name + "." + field.name(), field.value()));
    } else {
      text(name).text(Wording.of(value)).endRow();
    }
  }

  private CsvWriter state(String name) {
    int begin = 0;
    for (int part = 1; part < stateColumns; part++) {
      int comma = name.indexOf(',', begin);
      text(comma < 0 ? "" : name.substring(begin, comma));
      begin = Math.max(begin, comma + 1);
    }
    return text(name.substring(begin));
  }

  private CsvWriter number(long number) {
    if (number != lastNumber) { // A layer's rows all have one depth.
      lastNumber = number;
      lastDigits = Long.toString(number);
    }
    row[filled++] = lastDigits;
    return this;
  }

  private CsvWriter text(String text) {
    row[filled++] = cell.apply(text);
    return this;
  }

  private void endRow() {
    Arrays.fill(row, filled, row.length, "");
    csv.writeRecord(row);
    filled = caseColumns;
  }

  @Override
  public void flush() {
    out.flush();
  }
}
