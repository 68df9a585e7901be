package dev.breadth.file.output;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.ValueText;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/** Writes results as text for people. */
final class TextWriter implements ResultSink, CellWriter {
  private final TextBuffer out;
  private final ResultMessages messages;
  private boolean isOneLine;
  private boolean isOneNumber;
  private boolean hasTabs;
  private boolean isTabDue;

  TextWriter(OutputStream stream, Consumer<String> messages) {
    this.out = new TextBuffer(stream);
    this.messages = new ResultMessages(messages, out::flush);
  }

  @Override
  public void begin(Heading heading) {
    isOneLine = heading.isOneLineEach();
    isOneNumber = heading.isOneNumberEach();
  }

  @Override
  public void accept(Result result) {
    Answer answer = result.answer();

    if (result.number().isPresent() && !isOneLine) {
      String ends = result.pair().map(pair -> ": " + pair.from() + " to " + pair.to()).orElse("");
      line("case " + result.number().getAsLong() + ends);
    }
    if (result.failure().isEmpty()) {
      writeFinding(result);
      if (!isOneLine) {
        answer.details().forEach(field -> line(ValueText.of(List.of(field))));
      }
    } else if (result.number().isPresent()) {
      line(answer.status().label());
    }
    messages.tell(result, /* areDetailsShown= */ !isOneLine);
  }

  private void writeFinding(Result result) {
    if (result.answer().layout().isPresent()) {
      result.answer().layout().get().forEach(this::line);
    } else if (isOneNumber && result.answer().status() == Status.NO_ROUTE) {
      line("-1");
    } else {
      Finding.Table table = result.table();
      hasTabs = table.text().isEmpty();
      table.text().orElse(table.rows()).accept(this);
    }
  }

  private void line(String text) {
    text(text).endRow();
  }

  private TextBuffer newCell() {
    if (isTabDue) {
      out.write('\t');
    }
    isTabDue = hasTabs;
    return out;
  }

  @Override
  public CellWriter text(String text) {
    newCell().addVisible(text);
    return this;
  }

  @Override
  public CellWriter whole(long number) {
    newCell().add(number);
    return this;
  }

  @Override
  public void endRow() {
    out.write('\n');
    isTabDue = false;
  }

  @Override
  public void flush() {
    out.flush();
  }
}
