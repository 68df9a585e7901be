package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.collection.IntList;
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
    return Outcome.unless(rules.obstacle(), budget, () -> spread(rules, budget, work));
  }

  private static <T> Outcome<T> spread(
      GraphRules rules, Budget budget, Function<Meeting, Outcome<T>> work) {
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
    return sharedEnds().length > 0 ? Outcome.found(0L) : approach().map(wave -> depths() + 1);
  }

  /** All vertices where the waves first overlap. Each shortest route passes just one of them. */
  private Outcome<int[]> middle() {
    int[] shared = sharedEnds();
    return shared.length > 0
        ? Outcome.found(shared)
        : approach().map(wave -> wave.overlapWith(rivalOf(wave), budget));
  }

  /** Spreads the waves until one is about to run into the other, and gives that one. */
  private Outcome<Wave> approach() {
    while (canGoOn()) {
      Wave wave = lighter();
      if (wave.runsInto(rivalOf(wave), budget)) {
        return Outcome.found(wave);
      }
    }
    return Outcome.none(NoRoute.after(budget));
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

  /** The starts that are targets too. */
  private int[] sharedEnds() {
    IntList shared = new IntList();
    for (int position = 0; position < forward.size(); position++) {
      if (Bits.has(backward.seen(), forward.vertexAt(position))) {
        shared.add(forward.vertexAt(position));
      }
    }
    return shared.toArray();
  }
}
