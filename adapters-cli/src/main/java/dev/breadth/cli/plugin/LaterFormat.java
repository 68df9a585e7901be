package dev.breadth.cli.plugin;

import dev.breadth.engine.ReservedNames;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A built-in format that is not {@linkplain ReservedNames reserved}, and so may be newer than a
 * jar. It leaves to the jars' formats every file that one of them recognizes.
 */
record LaterFormat<M>(
    InputFormat<M> format,
    List<InputFormat<?>> ofJars,
    String name,
    String summary,
    Class<M> model,
    List<Option<?>> options)
    implements InputFormat<M> {
  private LaterFormat(InputFormat<M> format, List<InputFormat<?>> ofJars) {
    this(format, ofJars, format.name(), format.summary(), format.model(), format.options());
  }

  /**
   * The reserved formats, then those of jars, then the later ones. The first of a name is the one
   * that {@code --input-format} means, and the first of the surest reads a file.
   */
  static List<InputFormat<?>> afterJars(List<InputFormat<?>> all) {
    List<InputFormat<?>> ordered = new ArrayList<>();
    List<InputFormat<?>> later = new ArrayList<>();
    for (InputFormat<?> format : all) {
      List<InputFormat<?>> rivals =
          all.stream()
              .filter(other -> other instanceof GuardedFormat && other.model() == format.model())
              .toList();
      if (format instanceof GuardedFormat || ReservedNames.has(format) || rivals.isEmpty()) {
        ordered.add(format);
      } else {
        later.add(new LaterFormat<>(format, rivals));
      }
    }
    ordered.addAll(later);
    return ordered;
  }

  @Override
  public Match match(Source source) throws IOException {
    for (InputFormat<?> rival : ofJars) {
      if (rival.match(source).compareTo(Match.BY_DEFAULT) > 0) {
        return Match.NO;
      }
    }
    return format.match(source);
  }

  @Override
  public M read(Source source, Options options) throws IOException {
    return format.read(source, options);
  }
}
