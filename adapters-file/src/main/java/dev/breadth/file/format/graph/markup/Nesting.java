package dev.breadth.file.format.graph.markup;

/**
 * The limit on levels of brackets or elements, which keeps the recursive readers within their
 * stack.
 */
final class Nesting {
  static final int DEEPEST = 200;

  /** What is wrong with a file that has more. */
  static final String TOO_DEEP =
      "it is nested past the limit of " + DEEPEST + " levels; flatten it";

  private Nesting() {}
}
