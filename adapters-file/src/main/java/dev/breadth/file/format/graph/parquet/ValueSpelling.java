package dev.breadth.file.format.graph.parquet;

import static java.util.Objects.requireNonNull;

import dev.breadth.kernel.text.Powers;
import dev.breadth.kernel.text.ShortDecimal;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Spells the values of a column as text, so that all formats share the rules for names, costs and
 * filters. Times are in ISO 8601.
 */
final class ValueSpelling {
  private static final int SECONDS_A_DAY = 86_400;
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final int NANOS = 9;
  private static final int GREATEST_SCALE = 1000;

  /** Up to here, a double tells all numbers with two decimals apart. */
  private static final double USUAL_BOUND = 1e13;

  private enum Meaning {
    TEXT,
    BYTES,
    UUID,
    BOOLEAN,
    SIGNED,
    UNSIGNED,
    DECIMAL,
    FLOAT,
    DATE,
    TIME,
    TIMESTAMP
  }

  private final Type type;
  private final Meaning meaning;

  /** How many decimals a decimal has, or the seconds of a time. */
  private final int decimals;

  private final boolean isUtc;

  /** Older writers give only the converted type, and some newer ones only the logical type. */
  ValueSpelling(SchemaElement field) throws IOException {
    LogicalType logical = Objects.requireNonNullElseGet(field.getLogicalType(), LogicalType::new);
    String converted = Objects.toString(field.getConverted_type(), "");
    this.type = requireNonNull(field.getType());
    this.meaning = meaning(type, logical, converted);
    this.isUtc =
        logical.isSetTIMESTAMP()
            ? logical.getTIMESTAMP().isIsAdjustedToUTC()
            : converted.startsWith("TIMESTAMP");
    if (meaning == Meaning.DECIMAL) {
      this.decimals = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : field.getScale();
    } else if (logical.isSetTIMESTAMP() || logical.isSetTIME()) {
      TimeUnit unit =
          requireNonNull(
              logical.isSetTIME() ? logical.getTIME().getUnit() : logical.getTIMESTAMP().getUnit());
      this.decimals = unit.isSetMILLIS() ? 3 : unit.isSetMICROS() ? 6 : NANOS;
    } else {
      this.decimals = converted.endsWith("MILLIS") ? 3 : 6;
    }
    if (Math.abs(decimals) > GREATEST_SCALE) {
      throw ParquetFile.damaged("a column has " + decimals + " decimals");
    }
  }

  private static Meaning meaning(Type type, LogicalType logical, String converted) {
    if (logical.isSetDECIMAL() || converted.equals("DECIMAL")) {
      return Meaning.DECIMAL;
    }
    return switch (type) {
      case BOOLEAN -> Meaning.BOOLEAN;
      case FLOAT, DOUBLE -> Meaning.FLOAT;
      case INT96 -> Meaning.TIMESTAMP;
      case BYTE_ARRAY -> Meaning.TEXT;
      case FIXED_LEN_BYTE_ARRAY ->
          logical.isSetUUID()
              ? Meaning.UUID
              : logical.isSetFLOAT16() ? Meaning.FLOAT : Meaning.BYTES;
      case INT32, INT64 -> meaningOfInteger(logical, converted);
    };
  }

  private static Meaning meaningOfInteger(LogicalType logical, String converted) {
    if (logical.isSetTIMESTAMP() || converted.startsWith("TIMESTAMP")) {
      return Meaning.TIMESTAMP;
    }
    if (logical.isSetTIME() || converted.startsWith("TIME")) {
      return Meaning.TIME;
    }
    if (logical.isSetDATE() || converted.equals("DATE")) {
      return Meaning.DATE;
    }
    return (logical.isSetINTEGER()
            ? logical.getINTEGER().isIsSigned()
            : !converted.startsWith("UINT"))
        ? Meaning.SIGNED
        : Meaning.UNSIGNED;
  }

  /** Whether a value from 0 is the whole number that its bits say. */
  boolean isInteger() {
    return meaning == Meaning.SIGNED || meaning == Meaning.UNSIGNED;
  }

  boolean isText() {
    return meaning == Meaning.TEXT;
  }

  /** A value that is not null as a {@link ShortDecimal}, if it is spelled as one. */
  long number(long bits) {
    return switch (type) {
      case DOUBLE -> inCents(Double.longBitsToDouble(bits));
      case INT32, INT64 ->
          isInteger()
              ? ShortDecimal.of(bits, 0)
              : meaning == Meaning.DECIMAL ? ShortDecimal.of(bits, decimals) : ShortDecimal.NONE;
      default -> ShortDecimal.NONE;
    };
  }

  /**
   * Most doubles are ids or sums of money. A whole number gets no point, since one missing value
   * makes pandas store a column of ids as doubles.
   */
  private static long inCents(double value) {
    long cents = (long) (value * 100 + 0.5);
    if (!(value >= 0 && value < USUAL_BOUND && (double) cents / 100 == value)) {
      return ShortDecimal.NONE;
    }
    return cents % 10 != 0
        ? ShortDecimal.of(cents, 2)
        : cents % 100 != 0 ? ShortDecimal.of(cents / 10, 1) : ShortDecimal.of(cents / 100, 0);
  }

  /** Spells a value that is not null. It has either {@code bits} or {@code binary}. */
  void spell(long bits, @Nullable Binary binary, CellText out) {
    if (binary != null) {
      spellBinary(binary, out);
      return;
    }
    long number = number(bits);
    if (number != ShortDecimal.NONE) {
      out.number(number);
      return;
    }
    switch (meaning) {
      case BOOLEAN -> out.add(bits == 0 ? "false" : "true");
      case UNSIGNED ->
          out.add(
              type == Type.INT32
                  ? Integer.toUnsignedString((int) bits)
                  : Long.toUnsignedString(bits));
      case DECIMAL -> out.add(BigDecimal.valueOf(bits, decimals).toPlainString());
      case FLOAT -> {
        if (type == Type.FLOAT) {
          spellShortest(Float.toString(Float.intBitsToFloat((int) bits)), out);
        } else {
          spellShortest(Double.toString(Double.longBitsToDouble(bits)), out);
        }
      }
      case DATE -> spellDate(bits, out);
      case TIME -> spellTime(bits, decimals, out);
      case TIMESTAMP -> {
        long perDay = SECONDS_A_DAY * Powers.ofTen(decimals);
        spellTimestamp(Math.floorDiv(bits, perDay), Math.floorMod(bits, perDay), decimals, out);
      }
      default -> out.add(Long.toString(bits));
    }
  }

  private void spellBinary(Binary binary, CellText out) {
    ByteBuffer bytes = binary.toByteBuffer();
    switch (meaning) {
      case TEXT -> out.add(bytes);
      case DECIMAL ->
          out.add(new BigDecimal(new BigInteger(binary.getBytes()), decimals).toPlainString());
      case UUID ->
          out.add(
              new UUID(bytes.order(ByteOrder.BIG_ENDIAN).getLong(), bytes.getLong()).toString());
      case FLOAT ->
          spellShortest(Float.toString(Float.float16ToFloat(binary.get2BytesLittleEndian())), out);
      case TIMESTAMP -> {
        long nanos = bytes.order(ByteOrder.LITTLE_ENDIAN).getLong();
        spellTimestamp(bytes.getInt() - JULIAN_DAY_OF_1970, nanos, NANOS, out);
      }
      default -> out.add(HexFormat.of().formatHex(binary.getBytes()));
    }
  }

  /**
   * Takes the fewest digits that tell a number from its neighbors. The exponent stays where it
   * shows that a long id has lost digits.
   */
  private static void spellShortest(String digits, CellText out) {
    if (digits.indexOf('E') < 0 && !digits.endsWith(".0")) {
      out.add(digits);
      return;
    }
    double size = Math.abs(Double.parseDouble(digits));
    out.add(
        size == 0 || (size >= 1e-9 && size < 0x1p53)
            ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
            : digits);
  }

  private static void spellDate(long day, CellText out) {
    LocalDate date = LocalDate.ofEpochDay(day);
    if (date.getYear() < 0 || date.getYear() > 9999) {
      out.add(date.toString());
    } else {
      out.digits(date.getYear(), 4)
          .add('-')
          .digits(date.getMonthValue(), 2)
          .add('-')
          .digits(date.getDayOfMonth(), 2);
    }
  }

  private static void spellTime(long units, int decimals, CellText out) {
    long seconds = units / Powers.ofTen(decimals);
    out.digits(seconds / 3600, 2)
        .add(':')
        .digits(seconds / 60 % 60, 2)
        .add(':')
        .digits(seconds % 60, 2)
        .fraction(units % Powers.ofTen(decimals), decimals);
  }

  private void spellTimestamp(long day, long unitsOfDay, int decimals, CellText out) {
    spellDate(day, out);
    spellTime(unitsOfDay, decimals, out.add('T'));
    if (isUtc) {
      out.add('Z');
    }
  }
}
