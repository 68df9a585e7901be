package dev.breadth.graph.pairs;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.QueueSearch;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.general.DepthReport;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.function.Function;

/**
 * Balanced bidirectional search (Borassi and Natale, "KADABRA", 2016). One search goes forward from
 * the starts, and one backward from the targets. The one whose frontier has fewer arcs expands
 * next, which puts off the rows of hubs for as long as possible. Until the two meet, every route is
 * longer than their depths together, so the first meeting gives the fewest moves.
 */
public final class BidirectionalSearch {
  private final GraphView view;
  private final QueueSearch forward;
  private final QueueSearch backward;
  private final Budget budget;

  /** No route has fewer moves. */
  private long proved;

  private BidirectionalSearch(
      GraphView view, QueueSearch forward, QueueSearch backward, Budget budget) {
    this.view = view;
    this.forward = forward;
    this.backward = backward;
    this.budget = budget;
  }

  /** Lends a search to one question. The starts, like the targets, are distinct and not avoided. */
  public static <R> R between(
      GraphView view,
      int[] starts,
      int[] targets,
      Budget budget,
      Function<BidirectionalSearch, R> question) {
    budget.spend((long) starts.length + targets.length);
    return QueueSearch.from(
        view,
        starts,
        forward ->
            QueueSearch.from(
                view.reversed(),
                targets,
                backward -> {
                  BidirectionalSearch search =
                      new BidirectionalSearch(view, forward, backward, budget);
                  return DepthReport.ofMoves(() -> search.proved, () -> question.apply(search));
                }));
  }

  public Outcome<Long> steps() {
    return sharedEnds().length > 0 ? Outcome.found(0L) : meet().map(_ -> depths() + 1);
  }

  /** Lets {@code reader} follow the shortest routes. They are valid only during that call. */
  public <T> Outcome<T> alongShortestRoutes(Function<ShortestPathDag, T> reader) {
    int[] shared = sharedEnds();
    Outcome<int[]> overlap =
        shared.length > 0
            ? Outcome.found(shared)
            : meet().map(side -> side.finishOverlap(opposite(side), budget));
    return overlap.map(middle ->
        view.withBitmap(marks ->
            new BidirectionalDag(view, forward, middle, backward, marks, budget).readBy(reader)));
  }

  /** Expands the two sides until one is a move away from the other, and gives that one. */
  private Outcome<QueueSearch> meet() {
    while (!forward.hasEnded() && !backward.hasEnded() && depths() < budget.maxDepth()) {
      proved = depths() + 1;
      QueueSearch side = withFewerArcs();
      if (side.expandUntilMeeting(opposite(side), budget)) {
        return Outcome.found(side);
      }
    }
    return Outcome.none(NoRoute.after(budget));
  }

  /** Counts the two frontiers' arcs by turns, so that a huge one is never counted in full. */
  private QueueSearch withFewerArcs() {
    QueueSearch side = forward;
    while (side.hasMoreArcsThan(opposite(side).countedArcs())) {
      side = opposite(side);
    }
    return side;
  }

  private QueueSearch opposite(QueueSearch side) {
    return side == forward ? backward : forward;
  }

  private long depths() {
    return (long) forward.depth() + backward.depth();
  }

  /** The starts that are targets too. */
  private int[] sharedEnds() {
    IntList shared = new IntList();
    for (int position = 0; position < forward.layerBegin(1); position++) {
      if (backward.hasSeen(forward.vertexAt(position))) {
        shared.add(forward.vertexAt(position));
      }
    }
    return shared.toArray();
  }
}
