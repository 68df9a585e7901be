package dev.breadth.file.format.pairs;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.input.FileErrors;
import dev.breadth.spi.input.Series;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Splits text into rows, as leniently as a spreadsheet does. */
public final class CsvRows {
  private CsvRows() {}

  /** The rows that are not empty. */
  public static Series<TextRow> of(String file, Reader text, char separator) {
    Iterator<CsvRecord> records = dialect(separator).ofCsvRecord(text).iterator();
    Series<TextRow> rows =
        () -> {
          try {
            return records.hasNext() ? Optional.of(row(records.next())) : Optional.empty();
          } catch (UncheckedIOException thrown) {
            throw FileErrors.reading(file, requireNonNull(thrown.getCause()));
          } catch (CsvParseException thrown) {
            throw new BadInputException(
                file + ": a row is too long; check that each quote is closed", thrown);
          }
        };
    return rows.keep(row -> row.filled() > 0);
  }

  /** Callers try each separator in turn, and under a wrong one text follows a closing quote. */
  @SuppressWarnings("removal") // The library has no other way to allow that.
  private static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowExtraCharsAfterClosingQuote(true);
  }

  private static TextRow row(CsvRecord record) {
    long lastLine = record.getStartingLineNumber();
    List<String> cells = new ArrayList<>(record.getFieldCount());
    for (String field : record.getFields()) {
      if (field.indexOf('\n') >= 0 || field.indexOf('\r') >= 0) {
        lastLine += (field + ".").lines().count() - 1;
      }
      cells.add(cell(field));
    }
    return new TextRow(record.getStartingLineNumber(), lastLine, cells);
  }

  /** The library keeps the quotes of a field that is typed after a space. */
  private static String cell(String field) {
    String cell = field.strip();
    boolean isQuoted =
        field.startsWith(" ") && cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
    return isQuoted ? cell.substring(1, cell.length() - 1).strip() : cell;
  }
}
