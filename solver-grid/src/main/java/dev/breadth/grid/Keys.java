package dev.breadth.grid;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The letters that are keys; the capital of each is its door. */
record Keys(List<String> letters) {
  static final Keys NONE = new Keys(List.of());

  /**
   * Throws {@link IllegalArgumentException} unless each character is a letter that has a capital.
   */
  static Keys of(String letters) {
    Set<String> distinct = new LinkedHashSet<>();
    for (int letter : letters.codePoints().toArray()) {
      if (Character.toUpperCase(letter) == letter) {
        throw new IllegalArgumentException(
            "expected lower-case letters with nothing between them, such as abc");
      }
      distinct.add(Character.toString(letter));
    }
    return new Keys(List.copyOf(distinct));
  }

  static String doorOf(String key) {
    return Character.toString(Character.toUpperCase(key.codePointAt(0)));
  }

  boolean isEmpty() {
    return letters.isEmpty();
  }

  /** The keys and their doors. */
  Set<String> symbols() {
    Set<String> symbols = new HashSet<>(letters);
    for (String key : letters) {
      symbols.add(doorOf(key));
    }
    return symbols;
  }
}
