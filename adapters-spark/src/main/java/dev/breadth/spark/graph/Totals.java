package dev.breadth.spark.graph;

import dev.breadth.kernel.text.NameOrder;
import java.io.Serializable;

/** What pieces hold together. A vertex or an arc counts once for each piece that has it. */
final class Totals implements Serializable {
  long vertices;
  long arcs;
  long arcsBothWays;
  boolean haveIds = true;
  private boolean areAllIntegers = true;

  Totals() {}

  Totals(Piece piece) {
    vertices = piece.size();
    arcs = piece.arcCount(ArcDirection.FORWARD);
    arcsBothWays = piece.arcCount(ArcDirection.BOTH);
    haveIds = piece.hasIds();
    areAllIntegers = piece.areAllIntegers;
  }

  Totals add(Totals other) {
    vertices += other.vertices;
    arcs += other.arcs;
    arcsBothWays += other.arcsBothWays;
    haveIds &= other.haveIds;
    areAllIntegers &= other.areAllIntegers;
    return this;
  }

  NameOrder order() {
    return areAllIntegers ? NameOrder.NUMERIC : NameOrder.CODE_POINT;
  }
}
