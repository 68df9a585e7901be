package dev.breadth.engine.judge;

import java.util.Locale;

/** How a program has fared: passed, or the way in which it failed. */
public enum Verdict {
  PASSED,
  WRONG_ANSWER,
  CRASH,
  TIMEOUT;

  /** The name in results, such as {@code wrong-answer}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
