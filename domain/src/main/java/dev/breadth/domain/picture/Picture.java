package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;
import java.util.List;

/** The facts in a picture, with nothing about sizes, colors or file formats. */
public sealed interface Picture extends Drawing
    permits MapPicture, GraphPicture, LinePicture, ChainPicture, Chart {
  @Override
  default Picture draw(Budget budget) {
    return this;
  }

  /** The search that a page replays. */
  Trace trace();

  /** The names of the states along the marked route; empty if there is none. */
  List<String> routeNames();
}
