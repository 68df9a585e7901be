package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.BarPicture;
import dev.breadth.domain.route.Views;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** A row for each bar: its label, the bar, and its number. */
final class BarLayout {
  private static final int LONGEST_LABEL = 21;
  private static final MathContext SHOWN_DIGITS = new MathContext(4);

  /** The longest bar, in characters. */
  private static final int LONGEST_BAR = 40;

  private BarLayout() {}

  static void draw(BarPicture picture, SceneBuilder scene) {
    List<BarPicture.Bar> bars = picture.bars();
    List<String> labels = Views.map(bars, bar -> TextMetrics.label(bar.label(), LONGEST_LABEL));
    double greatest = bars.stream().mapToDouble(bar -> bar.value().doubleValue()).max().orElse(0);
    double left =
        SceneBuilder.LEFT
            + labels.stream().mapToDouble(BarLayout::width).max().orElse(0)
            + TextMetrics.COLUMN;
    boolean isTerminal = scene.medium().isTerminal();
    for (int row = 0; row < bars.size(); row++) {
      Point base =
          new Point(
              left, SceneBuilder.TOP + TextMetrics.ROW * (0.5 + row * (isTerminal ? 1 : 1.4)));
      double characters =
          greatest == 0 ? 0 : LONGEST_BAR * bars.get(row).value().doubleValue() / greatest;
      text(
          base.plus(-width(labels.get(row)) - TextMetrics.COLUMN, 0),
          labels.get(row),
          Palette.INK,
          scene);
      double length =
          isTerminal
              ? blocks(base, (int) Math.round(characters), scene)
              : box(base, characters, scene);
      text(
          base.plus(length + TextMetrics.COLUMN, 0),
          number(bars.get(row).value()),
          Palette.MUTED,
          scene);
    }
  }

  /** A terminal may have no colors, so its bars are text. Each kind gives its length. */
  private static double blocks(Point base, int characters, SceneBuilder scene) {
    text(base, "█".repeat(characters), Palette.INK, scene);
    return characters * (double) TextMetrics.COLUMN;
  }

  private static double box(Point base, double characters, SceneBuilder scene) {
    double length = 1.5 * TextMetrics.COLUMN * characters;
    int color = Palette.color(Palette.DEPTH_TONES * 3 / 4);
    if (length > 0) {
      scene.add(
          new Shape.Box(base.plus(length / 2, 0), length, TextMetrics.ROW - 2, 0, color, color),
          Cue.ALWAYS);
    }
    return length;
  }

  private static String number(BigDecimal value) {
    return value.precision() - value.scale() >= SHOWN_DIGITS.getPrecision()
        ? String.format(Locale.ROOT, "%,.0f", value)
        : value.round(SHOWN_DIGITS).toPlainString();
  }

  private static double width(String text) {
    return TextMetrics.width(text, TextMetrics.BODY);
  }

  private static void text(Point left, String text, int color, SceneBuilder scene) {
    scene.add(new Shape.Text(left, text, TextMetrics.BODY, color, /* isBold= */ false), Cue.ALWAYS);
  }
}
