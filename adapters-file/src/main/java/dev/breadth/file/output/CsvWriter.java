package dev.breadth.file.output;

import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.breadth.domain.answer.Column;
import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Writes a table as CSV or TSV. */
final class CsvWriter implements TableWriter {
  private final TextBuffer out;
  private final de.siegmar.fastcsv.writer.CsvWriter csv;
  private final boolean hasExactNames;
  private String[] row = {};
  private long lastNumber;
  private String lastDigits = "0";

  private CsvWriter(char separator, OutputStream stream, boolean hasExactNames) {
    this.hasExactNames = hasExactNames;
    this.out = new TextBuffer(stream);
    this.csv =
        de.siegmar.fastcsv.writer.CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(LineDelimiter.LF)
            .bufferSize(0)
            .build(out);
  }

  static ResultSink open(char separator, OutputFormat.Target target) {
    boolean hasExactNames = target.options().get(OutputOptions.EXACT_NAMES);
    return new TableLayout(
        new CsvWriter(separator, target.stream(), hasExactNames), target.messages());
  }

  @Override
  public void begin(List<Column> columns) {
    row = columns.stream().map(Column::name).toArray(String[]::new);
    csv.writeRecord(row);
  }

  @Override
  public void set(int column, String text) {
    row[column] = hasExactNames ? text : SafeText.cell(text);
  }

  @Override
  public void set(int column, long number) {
    if (number != lastNumber) { // A layer's rows all have one depth.
      lastNumber = number;
      lastDigits = Long.toString(number);
    }
    row[column] = lastDigits;
  }

  @Override
  public void set(int column, BigDecimal number) {
    row[column] = number.toPlainString();
  }

  @Override
  public void writeRow(int cells) {
    Arrays.fill(row, cells, row.length, "");
    csv.writeRecord(row);
  }

  @Override
  public void flush() {
    out.flush();
  }
}
