package dev.breadth.fuzz;

import dev.breadth.engine.Catalog;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Options;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Inputs in which every name stands for the same bytes, so that no real file is opened. */
final class MemoryInputs implements Inputs {
  /** It lies outside the machine's file system, so a ROS map finds no picture by any path. */
  private static final Path NOWHERE = Path.of(URI.create("jrt:/nowhere"));

  private final Catalog catalog;
  private final byte[] bytes;

  MemoryInputs(Catalog catalog, byte[] bytes) {
    this.catalog = catalog;
    this.bytes = bytes;
  }

  @Override
  public <M> M read(String file, Class<M> model, Options options) {
    return fresh().read(STANDARD_INPUT, model, options);
  }

  @Override
  public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
    return fresh().bestModel(STANDARD_INPUT, models, options);
  }

  private Inputs fresh() {
    return new FileInputs(
        catalog,
        new InputCache(),
        new FileAccess(NOWHERE, new ByteArrayInputStream(bytes), note -> {}));
  }
}
