package dev.breadth.engine.judge;

import java.util.Locale;

/** What a stress run found. */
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
