package dev.breadth.cleaner.tour;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Numbers the places of a walk. The start is place 0. Then come the places from which each stop can
 * be visited, stop by stop, and then those at which the walk may end. Two places may be one
 * position on the map.
 */
public final class PlaceList {
  private final int[] positions;

  /** The first place of each stop, and then the first end. */
  private final int[] firsts;

  private final boolean isRoundTrip;

  /**
   * Takes over the arrays. A round trip lists no end, and neither does a walk that ends anywhere.
   */
  public PlaceList(int[] positions, int[] firsts, boolean isRoundTrip) {
    this.positions = positions;
    this.firsts = firsts;
    this.isRoundTrip = isRoundTrip;
  }

  public int size() {
    return positions.length;
  }

  public int position(int place) {
    return positions[place];
  }

  /** The position of each place. It is shared: never write to it. */
  public int[] positions() {
    return positions;
  }

  /** Stops are numbered from 0. */
  public int stops() {
    return firsts.length - 1;
  }

  /** The first place of a stop; those of the next stop follow its last. */
  public int first(int stop) {
    return firsts[stop];
  }

  /** The number of places that are the start or belong to a stop. */
  public int nodes() {
    return firsts[stops()];
  }

  /** The stop that a place belongs to; -1 for the start, and {@link #stops} for an end. */
  public int stopOf(int place) {
    int found = Arrays.binarySearch(firsts, place);
    return found >= 0 ? found : -found - 2;
  }

  public boolean isRoundTrip() {
    return isRoundTrip;
  }

  /** The places at which the walk may end; none if anywhere will do. */
  public int[] ends() {
    return isRoundTrip ? new int[] {Legs.START} : IntStream.range(nodes(), size()).toArray();
  }

  /** Whether some stop has several places. */
  public boolean hasChoices() {
    return nodes() > stops() + 1;
  }

  /** The places of a stop; for -1, the start. */
  BitSet placesOf(int stop) {
    return ArcSum.nodes(stop < 0 ? Legs.START : firsts[stop], firsts[stop + 1]);
  }

  /** Whether the walk has ends, and this position is one. */
  public boolean isEnd(int position) {
    for (int place = nodes(); place < size(); place++) {
      if (positions[place] == position) {
        return true;
      }
    }
    return isRoundTrip && position == positions[Legs.START];
  }
}
