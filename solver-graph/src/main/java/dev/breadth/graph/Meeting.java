package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import java.util.Optional;
import java.util.function.Function;

/**
 * Bidirectional search: one wave spreads from the starts and one, backwards, from the targets. The
 * wave with fewer arcs to scan goes next, which keeps both away from hubs for as long as possible
 * (Borassi and Natale, "KADABRA", 2016). Until they meet, every route is longer than their two
 * depths together; so the first meeting gives the fewest moves.
 */
final class Meeting {
  private final Wave forward;
  private final Wave backward;
  private final Budget budget;

  private Meeting(Wave forward, Wave backward, Budget budget) {
    this.forward = forward;
    this.backward = backward;
    this.budget = budget;
  }

  static Outcome<Long> steps(GraphRules rules, Budget budget) {
    return arrange(rules, budget, Meeting::firstContact);
  }

  /** Puts a question to the vertices of all shortest routes. */
  static <T> Outcome<T> corridor(GraphRules rules, Budget budget, Function<Corridor, T> question) {
    return arrange(
        rules,
        budget,
        meeting -> meeting.middle().map(middle -> meeting.ask(rules, middle, question)));
  }

  private static <T> Outcome<T> arrange(
      GraphRules rules, Budget budget, Function<Meeting, Outcome<T>> work) {
    Optional<NoRoute> obstacle = rules.obstacle();
    if (obstacle.isPresent()) {
      return Outcome.none(obstacle.get());
    }
    budget.spend((long) rules.openStarts().length + rules.openTargets().length);
    return Wave.from(
        rules.network(),
        rules.openStarts(),
        forward ->
            Wave.from(
                rules.network().reversed(),
                rules.openTargets(),
                backward -> work.apply(new Meeting(forward, backward, budget))));
  }

  private Outcome<Long> firstContact() {
    if (shared(forward).length > 0) {
      return Outcome.found(0L);
    }
    while (canGoOn()) {
      Wave wave = lighter();
      if (wave.expand(budget, rivalOf(wave).seen(), position -> {})) {
        return Outcome.found(depths() + 1);
      }
    }
    return Outcome.none(NoRoute.after(budget));
  }

  /** All vertices where the waves first overlap. Each shortest route passes just one of them. */
  private Outcome<int[]> middle() {
    int[] middle = shared(forward);
    while (middle.length == 0 && canGoOn()) {
      Wave wave = lighter();
      wave.expand(budget);
      middle = shared(wave);
    }
    return middle.length > 0 ? Outcome.found(middle) : Outcome.none(NoRoute.after(budget));
  }

  private <T> T ask(GraphRules rules, int[] middle, Function<Corridor, T> question) {
    // An empty wave lends its bitmap.
    return Wave.from(
        rules.network(),
        new int[0],
        spare ->
            question.apply(new Corridor(rules, forward, middle, backward, spare.seen(), budget)));
  }

  private boolean canGoOn() {
    return !forward.hasEnded() && !backward.hasEnded() && depths() < budget.maxDepth();
  }

  private long depths() {
    return (long) forward.depth() + backward.depth();
  }

  /** Weighs the two by turns, so that a huge layer is never added up against a small one. */
  private Wave lighter() {
    Wave wave = forward;
    while (wave.outweighs(rivalOf(wave).weight())) {
      wave = rivalOf(wave);
    }
    return wave;
  }

  private Wave rivalOf(Wave wave) {
    return wave == forward ? backward : forward;
  }

  /** The vertices of this wave's last layer that the other has seen. */
  private int[] shared(Wave wave) {
    long[] rival = rivalOf(wave).seen();
    Ints shared = new Ints();
    for (int position = wave.layerBegin(wave.depth()); position < wave.size(); position++) {
      if (Bits.has(rival, wave.vertexAt(position))) {
        shared.add(wave.vertexAt(position));
      }
    }
    return shared.toArray();
  }
}
