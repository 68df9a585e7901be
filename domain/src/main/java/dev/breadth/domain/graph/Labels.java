package dev.breadth.domain.graph;

import java.util.Optional;
import java.util.Set;

/**
 * The values of an attribute, such as {@code label}, that a file gives its vertices besides the ids
 * that name them. People often know a vertex by its label alone.
 *
 * @param clash a label that is also the id of another vertex
 */
public record Labels(String attribute, Set<String> values, Optional<Clash> clash) {
  /** A text that is one vertex's label, on this line of the file, and another's id. */
  public record Clash(String text, long line) {}
}
