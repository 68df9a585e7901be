package dev.breadth.grid.judge;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.grid.Navigator;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The fewest moves of a knight, for each of several square boards. */
public final class Knight implements JudgeProblem<List<Knight.Trip>> {
  private static final int LEAST_SIDE = 4;
  private static final int MOST_SIDE = 300;
  private static final int MOST_TRIPS = 100_000;
  private static final int SMALL_SIDE = 8;

  /** One case of the input. */
  public record Trip(int side, Cell from, Cell to) {
    private static Trip of(int side, int fromRow, int fromColumn, int toRow, int toColumn) {
      return new Trip(side, new Cell(fromRow, fromColumn), new Cell(toRow, toColumn));
    }

    private Route<Cell> route(Budget budget) {
      Grid empty = Board.painted(side, side, (_, _) -> '.').toGrid('#');
      return Navigator.on(empty)
          .mover(Mover.PLAIN.withMoves(MoveSet.KNIGHT))
          .build()
          .search(from, to)
          .path(budget)
          .orElseThrow();
    }

    private List<Supplier<Trip>> smaller() {
      return Cuts.map(
          Cuts.ofNumbers(List.of(side, from.row(), from.column(), to.row(), to.column())),
          numbers -> {
            int newSide = Math.max(LEAST_SIDE, numbers.getFirst());
            IntUnaryOperator inside = at -> Math.min(newSide - 1, numbers.get(at));
            return of(
                newSide,
                inside.applyAsInt(1),
                inside.applyAsInt(2),
                inside.applyAsInt(3),
                inside.applyAsInt(4));
          });
    }
  }

  @Override
  public String id() {
    return "boj-7562";
  }

  @Override
  public String summary() {
    return "Fewest moves of a knight between two squares, on each of several boards.";
  }

  @Override
  public List<Trip> read(Tokens tokens) {
    List<Trip> trips = new ArrayList<>();
    for (int left = tokens.number("the number of cases", 1, MOST_TRIPS); left > 0; left--) {
      int side = tokens.number("the side of the board", LEAST_SIDE, MOST_SIDE);
      trips.add(new Trip(side, cell(tokens, "the start", side), cell(tokens, "the target", side)));
    }
    return trips;
  }

  private static Cell cell(Tokens tokens, String name, int side) {
    return new Cell(
        tokens.number(name + "'s row", 0, side - 1),
        tokens.number(name + "'s column", 0, side - 1));
  }

  @Override
  public String write(List<Trip> trips) {
    return trips.stream()
        .map(trip -> trip.side() + "\n" + spelled(trip.from()) + spelled(trip.to()))
        .collect(joining("", trips.size() + "\n", ""));
  }

  private static String spelled(Cell cell) {
    return cell.row() + " " + cell.column() + "\n";
  }

  @Override
  public List<String> answer(List<Trip> trips, Budget budget) {
    return trips.stream().map(trip -> Long.toString(trip.route(budget).steps())).toList();
  }

  @Override
  public List<Supplier<List<Trip>>> edgeCases() {
    int last = MOST_SIDE - 1;
    Trip across = Trip.of(4, 0, 0, 3, 3);
    Trip longest = Trip.of(MOST_SIDE, 0, 0, last, last);
    return Cuts.each(
        List.of(
            List.of(Trip.of(4, 0, 0, 0, 0)),
            List.of(across),
            List.of(Trip.of(4, 0, 0, 1, 1)), // The edge of the board makes these two longer.
            List.of(Trip.of(4, 0, 0, 0, 3)),
            List.of(Trip.of(5, 4, 4, 3, 3)),
            List.of(across, across),
            List.of(Trip.of(8, 0, 0, 1, 2), Trip.of(4, 3, 0, 0, 0)),
            List.of(Trip.of(4, 1, 1, 1, 1), Trip.of(8, 7, 7, 0, 0)),
            everyLeap(),
            List.of(Trip.of(MOST_SIDE, last, last, last - 1, last - 1)),
            List.of(longest),
            List.of(Trip.of(MOST_SIDE, last, 0, 0, last), across, longest)),
        trips -> trips);
  }

  private static List<Trip> everyLeap() {
    return IntStream.range(0, 25)
        .filter(at -> Math.abs((at / 5 - 2) * (at % 5 - 2)) == 2)
        .mapToObj(at -> Trip.of(5, 2, 2, at / 5, at % 5))
        .toList();
  }

  @Override
  public List<Trip> random(Dice dice) {
    List<Trip> trips = new ArrayList<>();
    for (int left = dice.between(1, 4); left > 0; left--) {
      int last = dice.size(LEAST_SIDE, SMALL_SIDE, MOST_SIDE) - 1;
      trips.add(
          Trip.of(
              last + 1,
              dice.between(0, last),
              dice.between(0, last),
              dice.between(0, last),
              dice.between(0, last)));
    }
    return trips;
  }

  @Override
  public List<Supplier<List<Trip>>> smaller(List<Trip> trips) {
    return Cuts.ofCases(trips, Trip::smaller);
  }

  /** A small board is drawn too, with the number of each move on the square that it reaches. */
  @Override
  public List<String> explain(List<Trip> trips, Budget budget) {
    List<String> lines = new ArrayList<>();
    for (Trip trip : trips) {
      List<Cell> route = trip.route(budget).states();
      if (trip.side() <= SMALL_SIDE) {
        lines.addAll(
            Board.painted(
                    trip.side(),
                    trip.side(),
                    (row, column) -> ".0123456789".charAt(1 + route.indexOf(new Cell(row, column))))
                .rows());
      }
      lines.add("route: " + String.join(" -> ", Views.map(route, Cell::toString)));
    }
    return lines;
  }
}
