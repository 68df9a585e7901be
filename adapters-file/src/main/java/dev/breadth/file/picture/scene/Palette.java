package dev.breadth.file.picture.scene;

/** The colors, as RGB. Depth runs from light to dark, so it reads without telling hues apart. */
public final class Palette {
  public static final int PAPER = 0xFFFFFF;
  public static final int INK = 0x1F2933;
  public static final int MUTED = 0x66727F;
  public static final int FAINT = 0xC9D0D8;
  public static final int FLOOR = 0xF3F4F6;
  public static final int WALL = 0x2B323C;
  public static final int ROUTE = 0xD9480F;
  public static final int PASSAGE = 0x7B2CBF;

  /** Tones below this number are depths. */
  public static final int DEPTH_TONES = 96;

  public static final int FLOOR_TONE = DEPTH_TONES;
  public static final int WALL_TONE = DEPTH_TONES + 1;

  /** What lies between floors, and around hexagons. */
  public static final int OUTSIDE_TONE = DEPTH_TONES + 2;

  /** The line between two hexagons. */
  public static final int EDGE_TONE = DEPTH_TONES + 3;

  public static final int TONES = EDGE_TONE + 1;

  private static final int[] OTHER_TONES = {FLOOR, WALL, PAPER, FAINT};

  private static final int[] RAMP = {0xFFF0A8, 0xBCE3A6, 0x6CC7B8, 0x45A0CE, 0x4F66C0};

  private Palette() {}

  public static int tone(long depth, long deepest) {
    return (int) (Math.min(depth, deepest) * (DEPTH_TONES - 1) / Math.max(1, deepest));
  }

  public static int color(int tone) {
    if (tone >= DEPTH_TONES) {
      return OTHER_TONES[tone - DEPTH_TONES];
    }
    double along = tone * (RAMP.length - 1.0) / (DEPTH_TONES - 1);
    int stop = Math.min((int) along, RAMP.length - 2);
    int color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (RAMP[stop] >> shift) & 0xFF;
      int to = (RAMP[stop + 1] >> shift) & 0xFF;
      color |= (int) Math.round(from + (to - from) * (along - stop)) << shift;
    }
    return color;
  }

  /** The color of text that reads well on a background. */
  public static int inkOn(int color) {
    int lightness = 3 * (color >> 16) + 6 * ((color >> 8) & 0xFF) + (color & 0xFF);
    return lightness < 1250 ? PAPER : INK;
  }
}
