package dev.breadth.spi.contract;

import static java.util.Objects.requireNonNull;

import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Options;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Inputs that are models in memory, so that no file or format takes part in a contract test. */
record ModelInputs(Map<String, Content> byFile) implements Inputs {
  static final ModelInputs NONE = new ModelInputs(Map.of());

  record Content(Class<?> model, Supplier<?> supplier) {}

  ModelInputs with(String file, Class<?> model, Supplier<?> supplier) {
    Map<String, Content> more = new HashMap<>(byFile);
    more.put(file, new Content(model, supplier));
    return new ModelInputs(Map.copyOf(more));
  }

  @Override
  public <M> M read(String file, Class<M> model, Options options) {
    bestModel(file, List.of(model), options);
    return model.cast(requireNonNull(byFile.get(file)).supplier().get());
  }

  @Override
  public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
    Content content = byFile.get(file);
    if (content == null || !models.contains(content.model())) {
      throw new AssertionError(
          "the solver reads '" + file + "' as " + models + "; supply that with Example.reading");
    }
    return content.model();
  }
}
