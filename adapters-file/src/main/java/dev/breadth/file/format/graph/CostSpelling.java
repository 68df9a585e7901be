package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.file.format.table.Values;
import dev.breadth.kernel.text.Decimals;
import java.math.BigDecimal;

/** Reads the text of a cost. The threads of a load share it. */
final class CostSpelling {
  private static final int MOST_DIGITS = 18;

  private boolean areCommasPoints;

  boolean areCommasPoints() {
    return areCommasPoints;
  }

  void readCommasAsPoints() {
    areCommasPoints = true;
  }

  /** Gives the cost to the writer. Plain decimals, which nearly all are, make no object. */
  void read(byte[] bytes, int begin, int end, EdgeWriter writer) {
    long digits = 0;
    int point = -1;
    int at = begin;
    for (; at < end && at - begin < MOST_DIGITS; at++) {
      if (bytes[at] >= '0' && bytes[at] <= '9') {
        digits = 10 * digits + bytes[at] - '0';
      } else if (bytes[at] == '.' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    if (at < end || end - begin == (point < 0 ? 0 : 1)) {
      writer.cost(parse(new String(bytes, begin, end - begin, UTF_8)));
    } else {
      writer.cost(digits, point < 0 ? 0 : end - point - 1);
    }
  }

  private BigDecimal parse(String text) {
    if (Values.isMissing(text)) {
      throw new BadInputException("the edge has no cost; fill it in, or remove the edge");
    }
    if (!areCommasPoints && Decimals.isAmbiguous(text)) {
      throw new BadInputException(
          "the comma in the cost "
              + BadInputException.quote(text)
              + " may mark decimals or thousands; write a point for decimals, and nothing for thousands");
    }
    return Decimals.parse(text)
        .orElseThrow(() ->
            new BadInputException(
                "the cost "
                    + BadInputException.quote(text)
                    + " is not a number; correct it, or give another --cost"));
  }
}
