package dev.breadth.spark.graph;

/** The way in which the edges of pieces are followed. */
enum ArcDirection {
  FORWARD,
  BACKWARD,
  BOTH;

  ArcDirection opposite() {
    return switch (this) {
      case FORWARD -> BACKWARD;
      case BACKWARD -> FORWARD;
      case BOTH -> BOTH;
    };
  }
}
