package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.Tour;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The best order of stops that a search found, which is the shortest unless it gave up. */
public final class Plan {
  private final ChorePlaces places;
  private final Tour tour;

  Plan(ChorePlaces places, Tour tour) {
    this.places = places;
    this.tour = tour;
  }

  /** The moves that its walk makes. */
  public long steps() {
    return tour.length();
  }

  /** No walk makes fewer moves. It equals {@link #steps} unless the search gave up. */
  public long lowerBound() {
    return tour.lowerBound();
  }

  /** Why the search gave up, if it did. */
  public Optional<LimitException> interruption() {
    return tour.interruption();
  }

  /** Traces the walk on the map. No budget applies, so that a search that gave up has one too. */
  public Walk walk() {
    Terrain terrain = places.chore().terrain();
    List<Integer> waypoints = new ArrayList<>(Views.map(tour.order(), places::position));
    places.endPosition().ifPresent(waypoints::add);
    List<Cell> cells = new ArrayList<>(List.of(places.chore().start()));
    List<String> labels = new ArrayList<>();
    LegSearch search = new LegSearch(terrain, Budget.unlimited());
    int at = places.position(Legs.START);
    for (int waypoint : waypoints) {
      Route<Long> leg = search.firstRoute(at, waypoint);
      for (long position : leg.states().subList(1, leg.states().size())) {
        cells.add(terrain.base().cell((int) position));
      }
      labels.addAll(leg.moves());
      at = waypoint;
    }
    return new Walk(new Route<>(cells, labels), visitsAlong(cells));
  }

  /** A leg may pass over stops whose turn comes later, so the tour's order will not do. */
  private List<Cell> visitsAlong(List<Cell> cells) {
    Set<Cell> dirty = new HashSet<>(places.chore().stops());
    List<Cell> visits = new ArrayList<>();
    for (Cell cell : cells) {
      if (dirty.remove(cell)) {
        visits.add(cell);
      }
    }
    return List.copyOf(visits);
  }
}
