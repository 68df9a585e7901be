package dev.breadth.engine.judge;

/**
 * A valid input of a judge problem.
 *
 * @param text as a judge would send it
 */
record Sample<I>(I input, String text) {
  private static final int TINY = 40;

  /** Whether it can be taken in at a glance. */
  boolean isTiny() {
    return text.length() <= TINY;
  }

  /** Tells samples apart without holding on to large ones. A clash would only skip a sample. */
  String fingerprint() {
    return isTiny() ? text : text.length() + ":" + text.hashCode();
  }
}
