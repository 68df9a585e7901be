package dev.breadth.spi.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Smaller variants of numbers and lists, for shrinking an input. The largest reductions come first.
 */
public final class Cuts {
  /** Each cut costs a run of the program, so a long list is cut at only a few places a length. */
  private static final int MOST_PLACES = 4;

  private static final int SHORT_LIST = 24;

  private Cuts() {}

  /** The positions from {@code from} up to, but without, {@code to}. */
  public record Span(int from, int to) {
    public int length() {
      return to - from;
    }

    public boolean contains(int position) {
      return position >= from && position < to;
    }

    /** A copy of the list without this span. */
    public <T> List<T> cutFrom(List<T> items) {
      List<T> rest = new ArrayList<>(items.subList(0, from));
      rest.addAll(items.subList(to, items.size()));
      return rest;
    }
  }

  /** Parts of a list of this size: its halves, then quarters, down to single items. */
  public static List<Span> spans(int size) {
    List<Span> spans = new ArrayList<>();
    for (int length = (size + 1) / 2; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
      int parts = Math.ceilDiv(size, length);
      int places = size <= SHORT_LIST ? parts : Math.min(parts, MOST_PLACES);
      for (int place = places - 1; place >= 0; place--) {
        int from = places == 1 ? 0 : (int) ((parts - 1L) * place / (places - 1)) * length;
        spans.add(new Span(from, Math.min(size, from + length)));
      }
    }
    return spans;
  }

  /** Numbers from {@code least} up to just below {@code value}, each halving the gap. */
  public static List<Integer> below(int value, int least) {
    List<Integer> numbers = new ArrayList<>();
    for (int gap = value - least; gap > 0; gap /= 2) {
      numbers.add(value - gap);
    }
    return numbers;
  }

  /** Smaller lists of numbers from 0: all scaled down, each lowered, and each two lowered alike. */
  public static List<Supplier<List<Integer>>> ofNumbers(List<Integer> numbers) {
    List<Supplier<List<Integer>>> cuts = new ArrayList<>();
    for (int divisor : new int[] {100, 10, 2}) {
      cuts.add(() -> numbers.stream().map(number -> number / divisor).toList());
      cuts.add(() -> numbers.stream().map(number -> Math.ceilDiv(number, divisor)).toList());
    }
    for (int apart = 0; apart < numbers.size(); apart++) {
      for (int first = 0; first + apart < numbers.size(); first++) {
        cuts.addAll(lowered(numbers, first, first + apart));
      }
    }
    return cuts;
  }

  private static List<Supplier<List<Integer>>> lowered(
      List<Integer> numbers, int first, int second) {
    int lower = Math.min(numbers.get(first), numbers.get(second));
    return each(
        below(lower, 0),
        left -> {
          List<Integer> changed = new ArrayList<>(numbers);
          changed.set(first, numbers.get(first) - lower + left);
          changed.set(second, numbers.get(second) - lower + left);
          return changed;
        });
  }

  /** For an input of several cases: fewer cases, and then each case made simpler. */
  public static <T> List<Supplier<List<T>>> ofCases(
      List<T> cases, Function<T, List<Supplier<T>>> smaller) {
    List<Supplier<List<T>>> cuts = new ArrayList<>();
    if (cases.size() > 1) {
      cuts.addAll(each(spans(cases.size()), span -> span.cutFrom(cases)));
    }
    for (int index = 0; index < Math.min(cases.size(), SHORT_LIST); index++) {
      int changed = index;
      cuts.addAll(
          map(
              smaller.apply(cases.get(index)),
              simpler -> {
                List<T> copy = new ArrayList<>(cases);
                copy.set(changed, simpler);
                return copy;
              }));
    }
    return cuts;
  }

  /** An input for each item, made only when it is asked for. */
  public static <T, I> List<Supplier<I>> each(List<T> items, Function<T, I> make) {
    return items.stream().<Supplier<I>>map(item -> () -> make.apply(item)).toList();
  }

  /** The same inputs, each changed once it is made. */
  public static <T, I> List<Supplier<I>> map(List<Supplier<T>> inputs, Function<T, I> change) {
    return each(inputs, input -> change.apply(input.get()));
  }
}
