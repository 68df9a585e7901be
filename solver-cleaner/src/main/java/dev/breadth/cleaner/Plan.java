package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Itinerary;
import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.PlaceList;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The best order of stops that a search found, which is the best of all unless it gave up. */
public final class Plan {
  private final ChorePlaces places;
  private final Itinerary itinerary;

  Plan(ChorePlaces places, Itinerary itinerary) {
    this.places = places;
    this.itinerary = itinerary;
  }

  /** The moves that its walk makes. */
  public long steps() {
    return itinerary.length().moves();
  }

  /** What its walk costs. Without costs, that is its {@link #steps}. */
  public BigDecimal cost() {
    return terrain().costUnit().toCost(itinerary.length().cost());
  }

  /**
   * No walk makes fewer moves. It equals {@link #steps} unless the search gave up. With costs it is
   * 0; see {@link #costBound}.
   */
  public long lowerBound() {
    return terrain().hasCosts() ? 0 : costBound().longValue();
  }

  /** No walk costs less. It equals {@link #cost} unless the search gave up. */
  public BigDecimal costBound() {
    return interruption().isPresent() ? itinerary.lowerBound() : cost();
  }

  /** Why the search gave up, if it did. */
  public Optional<LimitException> interruption() {
    return itinerary.interruption();
  }

  private Terrain terrain() {
    return places.chore().terrain();
  }

  /** Traces the walk on the map. No budget applies, so that a search that gave up has one too. */
  public Walk walk() {
    PlaceList list = places.list();
    LegSearch search = LegSearch.on(terrain(), Budget.unlimited());
    List<Integer> waypoints = new ArrayList<>(List.of(list.position(Legs.START)));
    waypoints.addAll(Views.map(itinerary.order(), list::position));
    int[] ends = list.ends();
    if (ends.length > 0) {
      waypoints.add(
          ends.length == 1
              ? list.position(ends[0])
              : search.nearest(waypoints.getLast(), list::isEnd).orElseThrow().position());
    }
    List<Cell> cells = new ArrayList<>(List.of(places.chore().start()));
    List<String> labels = new ArrayList<>();
    for (int at = 1; at < waypoints.size(); at++) {
      Route<Long> leg = search.firstRoute(waypoints.get(at - 1), waypoints.get(at));
      for (long position : leg.states().subList(1, leg.states().size())) {
        cells.add(terrain().base().cell((int) position));
      }
      labels.addAll(leg.moves());
    }
    return new Walk(
        new Route<>(cells, labels),
        places.chore().visitsAlong(cells).values().stream().flatMap(List::stream).toList());
  }
}
