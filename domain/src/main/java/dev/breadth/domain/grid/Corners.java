package dev.breadth.domain.grid;

/** Which walls a diagonal move may pass: those on the two cells that it cuts between. */
public enum Corners {
  /** Neither may be a wall. */
  NEVER,
  /** One may be a wall. */
  ONE,
  /** Both may be walls. */
  ALWAYS;

  /** Whether a diagonal may cut between two cells. */
  public boolean allows(boolean isOneSideOpen, boolean isOtherSideOpen) {
    return allowed(isOneSideOpen ? 1 : 0, isOtherSideOpen ? 1 : 0) != 0;
  }

  /** The same for 64 diagonals at once, given a set bit for each side that is open. */
  public long allowed(long oneSide, long otherSide) {
    if (this == NEVER) {
      return oneSide & otherSide;
    }
    return this == ONE ? oneSide | otherSide : -1L;
  }
}
