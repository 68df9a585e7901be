package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.Palette;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What the colors of a picture stand for: the lightest for 0, and the darkest for {@code greatest}.
 *
 * @param measure depth or cost
 */
record Ramp(String measure, BigDecimal greatest) {

  static Ramp ofDepths(long deepest) {
    return new Ramp("depth", BigDecimal.valueOf(Math.max(0, deepest)));
  }

  static Ramp of(Trace trace) {
    return trace.hasCosts() && trace.size() > 0
        ? new Ramp("cost", trace.cost(trace.layerCount() - 1))
        : ofDepths(trace.layerCount() - 1L);
  }

  int tone(BigDecimal value) {
    return greatest.signum() == 0
        ? 0
        : value
            .min(greatest)
            .multiply(BigDecimal.valueOf(Palette.DEPTH_TONES - 1))
            .divide(greatest, 0, RoundingMode.FLOOR)
            .intValue();
  }

  int color(BigDecimal value) {
    return Palette.color(tone(value));
  }

  /** The tones of the legend: one for each of a few depths, or else all. */
  byte[] tones() {
    int count =
        measure.equals("depth")
            ? (int) Math.min(greatest.longValue() + 1, Palette.DEPTH_TONES)
            : Palette.DEPTH_TONES;
    byte[] tones = new byte[count];
    for (int at = 0; at < count; at++) {
      tones[at] = (byte) Palette.tone(at, count - 1L);
    }
    return tones;
  }
}
