package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.search.Search;
import dev.breadth.line.Move;
import dev.breadth.line.NumberLine;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The fewest presses of an elevator's two buttons. */
public final class Elevator implements JudgeProblem<Elevator.Ride> {
  private static final int MOST_FLOORS = 1_000_000;
  private static final int SMALL = 14;

  /** The input; either button may move by 0 floors. */
  public record Ride(int floors, int from, int to, int up, int down) {
    private static Ride of(List<Integer> numbers) {
      return new Ride(
          numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3), numbers.get(4));
    }

    private List<Integer> numbers() {
      return List.of(floors, from, to, up, down);
    }

    private Search<Long> search() {
      return NumberLine.DEFAULT
          .withMoves(List.of(Move.add(up), Move.add(-down)))
          .within(1, floors)
          .search(from, to);
    }
  }

  @Override
  public String id() {
    return "boj-5014";
  }

  @Override
  public String summary() {
    return "Fewest elevator moves from floor S to G, going up by U or down by D.";
  }

  @Override
  public Ride read(Tokens tokens) {
    int floors = tokens.number("F", 1, MOST_FLOORS);
    return new Ride(
        floors,
        tokens.number("S", 1, floors),
        tokens.number("G", 1, floors),
        tokens.number("U", 0, MOST_FLOORS),
        tokens.number("D", 0, MOST_FLOORS));
  }

  @Override
  public String write(Ride ride) {
    return String.join(" ", Views.map(ride.numbers(), String::valueOf)) + "\n";
  }

  @Override
  public List<String> answer(Ride ride, Budget budget) {
    return List.of(ride.search().steps(budget).map(String::valueOf).orElse("use the stairs"));
  }

  @Override
  public List<Supplier<Ride>> edgeCases() {
    int top = MOST_FLOORS;
    return Cuts.each(
        List.of(
            new Ride(1, 1, 1, 0, 0),
            new Ride(2, 1, 2, 1, 0),
            new Ride(2, 2, 1, 0, 1),
            new Ride(2, 1, 2, 0, 0),
            new Ride(2, 1, 2, 0, 1),
            new Ride(2, 2, 1, 1, 0),
            new Ride(3, 2, 2, 1, 1),
            new Ride(3, 1, 3, 1, 0),
            new Ride(2, 1, 2, 2, 1), // There is a way only over the roof, or through floor 0.
            new Ride(2, 2, 1, 1, 2),
            new Ride(4, 1, 2, 3, 2),
            new Ride(5, 1, 4, 2, 2),
            new Ride(5, 1, 5, top, top),
            new Ride(top, top, top, top, top),
            new Ride(top, 1, top, top - 1, 0),
            new Ride(top, 1, top, 2, 2),
            new Ride(top, top, 1, 0, 1),
            new Ride(top, 1, top, 1, 1)),
        ride -> ride);
  }

  @Override
  public Ride random(Dice dice) {
    int floors = dice.size(2, SMALL, MOST_FLOORS);
    int stride = Math.min(floors, dice.pick(List.of(4, 7, floors / 2 + 1, floors)));
    return new Ride(
        floors,
        dice.between(1, floors),
        dice.between(1, floors),
        dice.between(0, stride),
        dice.between(0, stride));
  }

  @Override
  public List<Supplier<Ride>> smaller(Ride ride) {
    return Cuts.map(Cuts.ofNumbers(ride.numbers()), Elevator::withinFloors);
  }

  /** Brings the start and the target along when the building is lowered. */
  private static Ride withinFloors(List<Integer> numbers) {
    Ride ride = Ride.of(numbers);
    int floors = Math.max(1, ride.floors());
    IntUnaryOperator inside = floor -> Math.clamp(floor, 1, floors);
    return new Ride(
        floors,
        inside.applyAsInt(ride.from()),
        inside.applyAsInt(ride.to()),
        ride.up(),
        ride.down());
  }

  @Override
  public List<String> explain(Ride ride, Budget budget) {
    return ride.search()
        .path(budget)
        .map(Walks::drawn)
        .orElse(
            List.of(
                "no moves within floors 1 to "
                    + ride.floors()
                    + " lead from "
                    + ride.from()
                    + " to "
                    + ride.to()));
  }
}
