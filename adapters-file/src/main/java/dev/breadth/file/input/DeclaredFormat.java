package dev.breadth.file.input;

import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.option.Option;
import java.util.List;

/**
 * Holds the name, model, summary and options of a built-in format, so that a subclass only matches
 * and reads.
 */
public abstract class DeclaredFormat<M> implements InputFormat<M> {
  private final String name;
  private final Class<M> model;
  private final String summary;
  private final List<Option<?>> options;

  protected DeclaredFormat(String name, Class<M> model, String summary, Option<?>... options) {
    this.name = name;
    this.model = model;
    this.summary = summary;
    this.options = List.of(options);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final Class<M> model() {
    return model;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public List<Option<?>> options() {
    return options;
  }
}
