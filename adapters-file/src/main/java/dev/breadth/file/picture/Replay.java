package dev.breadth.file.picture;

import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The frames of a page: the search, then the walk along the route. A small search takes a frame for
 * each state that leaves the queue, and a large one, or one with costs, goes by layers.
 *
 * <p>A frame is two numbers of visits: those before {@code done} have left the queue, and those
 * from there to {@code reached} are in it. A map has millions of visits, so the page gets ticks in
 * their place: a visit's tick is the count of frame boundaries up to it, which compares with a
 * boundary's tick just as the two visits do.
 */
final class Replay {
  private static final int MOST_SINGLE_STATES = 1500;
  private static final int MOST_LAYER_FRAMES = 200;
  private static final int MOST_WALK_FRAMES = 150;

  private final Trace trace;
  private final List<Frame> frames = new ArrayList<>();
  private final int[] boundaries;

  /** {@code step} is how far the route has been walked; 0 during the search. */
  record Frame(int done, int reached, int step, String says) {}

  Replay(Picture picture) {
    this.trace = picture.trace();
    List<String> route = picture.routeNames();
    if (trace.size() <= MOST_SINGLE_STATES && !trace.hasCosts()) {
      addStates();
    } else {
      addLayers();
    }
    String more = trace.isCutShort() ? " The search goes on beyond the replay." : "";
    int size = trace.size();
    frames.add(
        new Frame(
            size,
            size,
            0,
            size == 0
                ? "There is no search to replay."
                : "Reached: " + TextMetrics.count(size, "state") + "." + more));
    int steps = route.size() - 1;
    int walkFrames = Math.min(steps, MOST_WALK_FRAMES);
    for (long frame = 1; frame <= walkFrames; frame++) {
      int step = (int) (frame * steps / walkFrames);
      frames.add(
          new Frame(
              size,
              size,
              step,
              "Route, move "
                  + TextMetrics.number(step)
                  + " of "
                  + TextMetrics.number(steps)
                  + ": to "
                  + label(route.get(step))
                  + "."));
    }
    this.boundaries =
        frames.stream()
            .flatMapToInt(frame -> IntStream.of(frame.done(), frame.reached()))
            .sorted()
            .distinct()
            .toArray();
  }

  /** It ends as soon as the last state has been reached. */
  private void addStates() {
    for (int done = 0; done < trace.size(); done++) {
      int reached = trace.reachedAfter(done);
      String says =
          done == 0
              ? "The queue begins with " + TextMetrics.count(reached, "start") + "."
              : "Take "
                  + label(trace.name(done - 1))
                  + " from the queue, and add "
                  + TextMetrics.count((long) reached - trace.reachedAfter(done - 1), "new state")
                  + ".";
      frames.add(new Frame(done, reached, 0, says));
      if (reached == trace.size()) {
        return;
      }
    }
  }

  private void addLayers() {
    int last = trace.layerCount() - 1;
    int count = Math.min(last, MOST_LAYER_FRAMES);
    for (long frame = 0; frame <= count; frame++) {
      int depth = (int) (frame * last / Math.max(1, count));
      frames.add(
          new Frame(
              trace.layerStart(depth),
              trace.layerStart(depth + 1),
              0,
              trace.hasCosts()
                  ? "The cheapest states in the queue cost "
                      + TextMetrics.cost(trace.cost(depth))
                      + "."
                  : "The queue holds the layer at depth " + TextMetrics.number(depth) + "."));
    }
  }

  static String label(String name) {
    return TextMetrics.label(name, 41);
  }

  List<Frame> frames() {
    return frames;
  }

  int tick(int visit) {
    int found = Arrays.binarySearch(boundaries, visit);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
