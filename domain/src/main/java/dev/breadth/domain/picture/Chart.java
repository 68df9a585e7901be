package dev.breadth.domain.picture;

import java.util.List;

/** A picture of an answer that no single search gave. It has no route and nothing to replay. */
public sealed interface Chart extends Picture permits BarPicture, GroupPicture {
  String title();

  /** A sentence about what is left out, or an empty string. */
  String note();

  @Override
  default Trace trace() {
    return Trace.NONE;
  }

  @Override
  default List<String> routeNames() {
    return List.of();
  }
}
