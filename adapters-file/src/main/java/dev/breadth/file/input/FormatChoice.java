package dev.breadth.file.input;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Services;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Picks the format that reads a source. */
final class FormatChoice {
  private FormatChoice() {}

  /**
   * The format for a source, which is unpacked for it. A jar's format that claims a packed file
   * gets that as it stands.
   */
  static InputFormat<?> choose(
      List<InputFormat<?>> formats, Services services, OpenSource source, Options options)
      throws IOException {
    boolean isClaimed = false;
    for (InputFormat<?> format : formats) {
      isClaimed |=
          source.isPacked()
              && services.jarOf(format).isPresent()
              && claims(format, source, options);
    }
    if (!isClaimed) {
      source.unpack();
    }
    return surest(formats, source, options);
  }

  private static boolean claims(InputFormat<?> format, Source source, Options options)
      throws IOException {
    Optional<String> asked = options.get(CommonOptions.INPUT_FORMAT);
    return asked.isPresent()
        ? asked.get().equals(format.name())
        : format.match(source).compareTo(InputFormat.Match.BY_DEFAULT) > 0;
  }

  /** The format that {@code --input-format} names, or else the first of the surest. */
  private static InputFormat<?> surest(List<InputFormat<?>> formats, Source source, Options options)
      throws IOException {
    Optional<String> asked = options.get(CommonOptions.INPUT_FORMAT);
    InputFormat<?> best = null;
    InputFormat.Match bestMatch = InputFormat.Match.NO;
    for (InputFormat<?> format : formats) {

      if (asked.isPresent()) {
        if (format.name().equals(asked.get())) {
          return withOptionsChecked(format, formats, source, options);
        }
        continue;
      }
      InputFormat.Match match = format.match(source);
      if (match.compareTo(bestMatch) > 0) {
        best = format;
        bestMatch = match;
      }
    }
    if (asked.isEmpty() && bestMatch.compareTo(InputFormat.Match.BY_DEFAULT) <= 0) {
      ForeignFiles.refuseByName(source);
    }
    if (best == null) {
      String names = formats.stream().map(InputFormat::name).distinct().collect(joining(", "));
      throw new BadInputException(
          asked
                  .map(name -> "there is no format " + BadInputException.quote(name) + " here")
                  .orElse(source.name() + ": its format is not known")
              + "; --input-format takes "
              + names);
    }
    return withOptionsChecked(best, formats, source, options);
  }

  /** Refuses an option of another format, which would otherwise be ignored in silence. */
  private static InputFormat<?> withOptionsChecked(
      InputFormat<?> chosen, List<InputFormat<?>> formats, Source source, Options options) {
    Set<String> accepted = new HashSet<>();
    chosen.options().forEach(option -> accepted.add(option.name()));
    for (InputFormat<?> other : formats) {
      for (Option<?> option : other.options()) {
        if (options.has(option) && !accepted.contains(option.name())) {
          throw new BadInputException(
              source.name()
                  + " is read as "
                  + chosen.name()
                  + ", which "
                  + option.name()
                  + " does not apply to; leave it out, or give --input-format "
                  + other.name()
                  + " if that is what the file holds");
        }
      }
    }
    // A jar's format may have taken the name of one of this format's options.
    for (Option<?> own : chosen.options()) {
      for (InputFormat<?> other : formats) {
        if (!options.has(own) && !options.only(other.options()).wordsOf(own.name()).isEmpty()) {
          throw new BadInputException(
              "%s is read as %s, and %s is an option of the format %s here; leave it out, or leave out that format's jar"
                  .formatted(source.name(), chosen.name(), own.name(), other.name()));
        }
      }
    }
    return chosen;
  }
}
