package dev.breadth.kernel.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/**
 * A number or a time that was read from text, held exactly. A time counts seconds from 1970 in UTC.
 * One object reads cell after cell, so that millions of them make no garbage.
 */
public final class Quantity implements Comparable<Quantity> {
  /** How many decimals {@link #fraction} holds. */
  public static final int DECIMALS = 18;

  private static final long ONE = 1_000_000_000_000_000_000L;
  private static final int SECONDS_A_DAY = 86_400;
  private static final int DATE_LENGTH = "2026-03-01".length();

  private long whole;
  private long fraction;

  /** The value, if it has too many digits for the two parts. */
  private @Nullable BigDecimal large;

  /** The text that is being read, and the position in it. */
  private byte[] bytes = {};

  private int at;
  private int end;

  /** What a text is read as. */
  public enum Kind {
    NUMBER("number"),
    /** A number in a table where a comma is a decimal point for certain. */
    NUMBER_WITH_COMMA("number"),
    TIME("ISO date or time");

    private final String noun;

    Kind(String noun) {
      this.noun = noun;
    }

    public String noun() {
      return noun;
    }
  }

  /** Reads a text, and tells whether it is of that kind. */
  public boolean read(Kind kind, String text) {
    byte[] encoded = text.getBytes(UTF_8);
    return read(kind, encoded, 0, encoded.length);
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean read(Kind kind, byte[] text, int begin, int newEnd) {
    if (bytes != text) { // Storing a reference costs more than comparing one.
      bytes = text;
    }
    at = begin;
    end = newEnd;
    if (large != null) {
      large = null;
    }
    return kind == Kind.TIME
        ? readTime()
        : readPlainNumber() || readAnyNumber(new String(text, begin, end - begin, UTF_8), kind);
  }

  /** Takes the value of a {@link ShortDecimal}. */
  public void set(long number) {
    long digits = ShortDecimal.digits(number);
    int decimals = ShortDecimal.decimals(number);
    large = null;
    whole = decimals == 0 ? digits : digits / Powers.ofTen(decimals);
    fraction = (digits - whole * Powers.ofTen(decimals)) * Powers.ofTen(DECIMALS - decimals);
  }

  private boolean readPlainNumber() {
    boolean isNegative = take('-');
    int begin = at;
    whole = takeDigits(DECIMALS);
    boolean hasDigit = at > begin;
    fraction = take('.') ? takeFraction() : 0;
    if (isNegative) {
      whole = fraction == 0 ? -whole : -whole - 1;
      fraction = fraction == 0 ? 0 : ONE - fraction;
    }
    return hasDigit && at == end;
  }

  private boolean readAnyNumber(String text, Kind kind) {
    large =
        kind == Kind.NUMBER && Decimals.isAmbiguous(text)
            ? null
            : Decimals.parse(text).orElse(null);
    return large != null;
  }

  /** A date, and perhaps a time of day after a T or a space. Without an offset it counts as UTC. */
  private boolean readTime() {
    if (end - at < DATE_LENGTH) {
      return false;
    }
    int year = takeExactly(4);
    char mark = bytes[at] == '/' ? '/' : '-'; // With the year first, slashes leave no doubt either.
    int month = take(mark) ? takeExactly(2) : -1;
    int day = take(mark) ? takeExactly(2) : -1;
    if (year < 0
        || month < 1
        || month > 12
        || day < 1
        || day > Month.of(month).length(Year.isLeap(year))) {
      return false;
    }
    whole = LocalDate.of(year, month, day).toEpochDay() * SECONDS_A_DAY;
    fraction = 0;
    return at == end || ((take('T') || take(' ')) && readTimeOfDay() && readOffset());
  }

  private boolean readTimeOfDay() {
    int hour = takeExactly(2);
    int minute = take(':') ? takeExactly(2) : -1;
    int second = take(':') ? takeExactly(2) : 0;
    fraction = take('.') || take(',') ? takeFraction() : 0;
    whole += 3600L * hour + 60L * minute + second;
    return (hour | minute | second) >= 0 && hour <= 24 && minute < 60 && second <= 60;
  }

  private boolean readOffset() {
    take(' ');
    int sign = take('+') ? 1 : take('-') ? -1 : 0;
    if (sign == 0) {
      return at == end || ((take('Z') || (take('U') && take('T') && take('C'))) && at == end);
    }
    int hours = takeExactly(2);
    take(':');
    int minutes = at == end ? 0 : takeExactly(2);
    whole -= sign * (3600L * hours + 60L * minutes);
    return (hours | minutes) >= 0 && hours < 24 && minutes < 60 && at == end;
  }

  private boolean take(char wanted) {
    boolean isThere = at < end && bytes[at] == wanted;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private long takeDigits(int most) {
    long value = 0;
    int next = at;
    for (int last = Math.min(end, at + most);
        next < last && bytes[next] >= '0' && bytes[next] <= '9';
        next++) {
      value = 10 * value + bytes[next] - '0';
    }
    at = next;
    return value;
  }

  /** The value of so many digits, or -1. */
  private int takeExactly(int digits) {
    int begin = at;
    int value = (int) takeDigits(digits);
    return at - begin == digits ? value : -1;
  }

  private long takeFraction() {
    int begin = at;
    long digits = takeDigits(DECIMALS);
    return digits * Powers.ofTen(DECIMALS - (at - begin));
  }

  /** Whether {@link #whole} and {@link #fraction} hold the value. */
  public boolean isPlain() {
    return large == null;
  }

  /** The value, rounded down. */
  public long whole() {
    return whole;
  }

  /** The rest, in units of the last of its {@link #DECIMALS}. */
  public long fraction() {
    return fraction;
  }

  public BigDecimal toBigDecimal() {
    return large != null
        ? large
        : BigDecimal.valueOf(whole).add(BigDecimal.valueOf(fraction, DECIMALS));
  }

  @Override
  public int compareTo(Quantity other) {
    if (large != null || other.large != null) {
      return toBigDecimal().compareTo(other.toBigDecimal());
    }
    return whole != other.whole
        ? Long.compare(whole, other.whole)
        : Long.compare(fraction, other.fraction);
  }
}
