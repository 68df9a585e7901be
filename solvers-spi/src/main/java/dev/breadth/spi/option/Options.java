package dev.breadth.spi.option;

import dev.breadth.domain.failure.BadInputException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The options of one request. Each was checked by its parser when this was made. */
public final class Options {
  /** No option given: each has its default. */
  public static final Options NONE = new Options(Map.of(), Set.of());

  /** By name, so that formats may each declare an option that they share. */
  private final Map<String, List<String>> words;

  /** Options whose names belong to others here. */
  private final Set<Option<?>> hidden;

  private Options(Map<String, List<String>> words, Set<Option<?>> hidden) {
    this.words = words;
    this.hidden = hidden;
  }

  /**
   * Checks the words given for each option; a flag has one empty word.
   *
   * @throws BadInputException if a parser rejects one
   */
  public static Options of(Map<Option<?>, List<String>> given) {
    Map<String, List<String>> words = new HashMap<>();
    given.forEach((option, values) -> {
      option.read(values);
      words.put(option.name(), List.copyOf(values));
    });
    return new Options(words, Set.of());
  }

  /**
   * The same words, where just these options count as not given. Any other option of the same name
   * still gets its words.
   */
  public Options hiding(Set<Option<?>> options) {
    return options.equals(hidden) ? this : new Options(words, Set.copyOf(options));
  }

  /** The option's value or default. It is parsed anew, so keep it if many cases need it. */
  public <T> T get(Option<T> option) {
    return option.read(has(option) ? wordsOf(option.name()) : List.of());
  }

  public boolean has(Option<?> option) {
    return words.containsKey(option.name()) && !hidden.contains(option);
  }

  /** The names of the options that were given, in alphabetical order. */
  public List<String> names() {
    return words.keySet().stream().sorted().toList();
  }

  /** The words given for the option of this name, as typed. */
  public List<String> wordsOf(String name) {
    return words.getOrDefault(name, List.of());
  }

  /** These options, and for those not given here, the ones in {@code defaults}. */
  public Options over(Options defaults) {
    if (defaults.words.isEmpty()) {
      return this;
    }
    Map<String, List<String>> merged = new HashMap<>(defaults.words);
    hidden.forEach(option -> merged.remove(option.name()));
    merged.putAll(words);
    return new Options(merged, hidden);
  }

  /** These options, with other words for one of them. With no words, it counts as not given. */
  public Options with(Option<?> option, List<String> newWords) {
    Map<String, List<String>> changed = new HashMap<>(words);
    changed.compute(option.name(), (_, _) -> newWords.isEmpty() ? null : List.copyOf(newWords));
    return new Options(changed, hidden);
  }

  /** Just those of these options that are listed. */
  public Options only(Collection<Option<?>> kept) {
    Map<String, List<String>> chosen = new HashMap<>();
    for (Option<?> option : kept) {
      if (has(option)) {
        chosen.put(option.name(), wordsOf(option.name()));
      }
    }
    return new Options(chosen, chosen.isEmpty() ? Set.of() : hidden);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that && words.equals(that.words) && hidden.equals(that.hidden);
  }

  @Override
  public int hashCode() {
    return words.hashCode();
  }

  @Override
  public String toString() {
    return new TreeMap<>(words).toString();
  }
}
