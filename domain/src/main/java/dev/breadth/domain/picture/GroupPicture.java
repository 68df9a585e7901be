package dev.breadth.domain.picture;

import java.util.List;

/**
 * Vertices in groups, such as components, with the edges among them.
 *
 * @param edges their ends are numbered from 0, through all groups in order
 */
public record GroupPicture(
    String title,
    Kind kind,
    List<Group> groups,
    List<GraphPicture.Edge> edges,
    boolean isDirected,
    String note)
    implements Chart {
  /** What the groups are. */
  public enum Kind {
    /** Most edges stay within a group. */
    COMPONENTS,
    /** All edges run between the two groups. */
    SIDES,
    /** The one group is a cycle, in order. */
    CYCLE
  }

  /** The names of the vertices to show. */
  public record Group(String heading, List<String> names) {}
}
