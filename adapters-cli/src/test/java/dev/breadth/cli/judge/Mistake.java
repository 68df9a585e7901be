package dev.breadth.cli.judge;

/** What a contestant gets wrong. */
enum Mistake {
  NONE,
  NEVER_UP,
  NEVER_DOWN,
  NEVER_LEFT,
  NEVER_RIGHT,
  SWAPPED_AXES,
  ROWS_RUN_ON,
  ARRAY_ONE_SHORT,
  STATE_KEPT,
  ONE_FLAG,
  NEAREST_FIRST,
  FIRST_ONLY,
  DEPTH_FIRST,
  ONE_WAY_EDGES,
  UNSORTED,
  FLOOR_ZERO,
  SAME_MOVE_ONCE,
  PAID_FIRST
}
