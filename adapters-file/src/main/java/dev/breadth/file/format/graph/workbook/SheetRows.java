package dev.breadth.file.format.graph.workbook;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.spi.input.Series;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;

/**
 * The rows of a sheet that are not empty. Numbers are spelled plainly, and dates as in ISO 8601.
 */
final class SheetRows implements Series<TextRow> {
  /** Excel shows no more digits, and those after them are noise from binary fractions. */
  private static final MathContext SHOWN_DIGITS = new MathContext(15);

  /** The greatest number of a day that Excel takes for a date, which lies in the year 9999. */
  private static final BigDecimal LAST_DAY = BigDecimal.valueOf(2_958_466);

  private static final int MOST_ROWS = 1 << 20;

  private final GraphLoad load;
  private final Iterator<Row> rows;
  private final Map<String, Boolean> showsDate = new HashMap<>();
  private int emptyRows;

  SheetRows(GraphLoad load, Iterator<Row> rows) {
    this.load = load;
    this.rows = rows;
  }

  @Override
  public Optional<TextRow> next() {
    while (rows.hasNext()) {
      Row row = rows.next();
      List<String> cells = new ArrayList<>();
      for (Cell cell : row) {
        cells.add(cell == null ? "" : text(cell));
      }
      while (!cells.isEmpty() && cells.getLast().isEmpty()) {
        cells.removeLast();
      }
      if (!cells.isEmpty()) {
        return Optional.of(new TextRow(row.getRowNum(), row.getRowNum(), cells));
      }
      if (++emptyRows > MOST_ROWS) {
        throw load.mistake("a sheet has more empty rows than Excel allows; save it again");
      }
    }
    return Optional.empty();
  }

  private String text(Cell cell) {
    if (cell.getValue() instanceof BigDecimal number) {
      return isDate(cell) && number.signum() >= 0 && number.compareTo(LAST_DAY) < 0
          ? date(cell, number)
          : number(cell, number);
    }
    if (cell.getType() == CellType.FORMULA
        && cell.getValue() == null
        && cell.getRawValue() == null) {
      throw load.mistake(
          cell.getAddress().getRow() + 1L,
          "the formula in "
              + cell.getAddress()
              + " has no saved value; open the workbook, and save it again");
    }
    String text = cell.getValue() == null ? "" : cell.getValue().toString().strip();
    // As a name, #REF! would join all rows that have it.
    return text.startsWith("#")
            && text.matches("#(REF!|VALUE!|NAME\\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!)")
        ? "#N/A"
        : cell.getValue() instanceof Boolean ? text.toUpperCase(Locale.ROOT) : text;
  }

  private boolean isDate(Cell cell) {
    Integer id = cell.getDataFormatId();
    String format = cell.getDataFormatString();
    // The formats from 27 to 58 depend on the user's language, and are dates unless they are from
    // 37 to 49.
    return format == null
        ? id != null && id >= 27 && id <= 58 && (id < 37 || id > 49)
        : showsDate.computeIfAbsent(
            format,
            _ ->
                format.replaceAll("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].", "").matches("(?i).*[ymdhs].*")
                    && !format.contains("[h"));
  }

  private static String date(Cell cell, BigDecimal days) {
    LocalDateTime time = cell.asDate();
    if (days.compareTo(BigDecimal.ONE) < 0) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }
    return (time.toLocalTime().equals(LocalTime.MIDNIGHT)
            ? DateTimeFormatter.ISO_LOCAL_DATE
            : DateTimeFormatter.ISO_LOCAL_DATE_TIME)
        .format(time);
  }

  private static String number(Cell cell, BigDecimal number) {
    BigDecimal shown = number.round(SHOWN_DIGITS).stripTrailingZeros();
    if (Math.abs(shown.precision() - shown.scale()) > SHOWN_DIGITS.getPrecision()) {
      return cell.getRawValue(); // An exponent here shows that a long id has lost digits.
    }
    String plain = shown.toPlainString();
    String format = cell.getDataFormatString();
    // A code such as 00501 is stored as a number, with a format that puts the zeros back.
    boolean isPadded =
        format != null
            && format.length() > plain.length()
            && format.matches("0+")
            && plain.matches("\\d+");
    return isPadded ? format.substring(plain.length()) + plain : plain;
  }
}
