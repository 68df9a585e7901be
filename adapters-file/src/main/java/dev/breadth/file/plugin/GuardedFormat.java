package dev.breadth.file.plugin;

import static java.util.Objects.requireNonNull;

import dev.breadth.engine.Failures;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;

/**
 * A jar's format. Every format is asked about every input, so one that fails to match must not
 * spoil the others; and a failure to read is put down to the format, not to the solver.
 */
record GuardedFormat<M>(
    InputFormat<M> format,
    String culprit,
    String name,
    String summary,
    Class<M> model,
    List<Option<?>> options)
    implements InputFormat<M> {

  static <M> GuardedFormat<M> of(InputFormat<M> format, String jar) throws Flaw {
    Declarations declared = new Declarations(format);
    String name = declared.word("name", format::name);
    return new GuardedFormat<>(
        format,
        "format '" + name + "' of " + jar,
        name,
        declared.value("summary", format::summary),
        declared.value("model", format::model),
        declared.options(format::options));
  }

  @Override
  public Match match(Source source) throws IOException {
    Peek peek = new Peek(source);
    try {
      return requireNonNull(format.match(peek), "match() returned null");
    } catch (Throwable thrown) {
      peek.rethrowSourceFailure();
      source.note(
          Failures.of(thrown, culprit).getMessage()
              + " (so "
              + source.name()
              + " is not taken for "
              + name
              + ")");
      return Match.NO;
    }
  }

  @Override
  public M read(Source source, Options options) throws IOException {
    M read;
    try {
      read = model.cast(requireNonNull(format.read(source, options), "read() returned null"));
    } catch (IOException | UncheckedIOException unreadable) {
      throw unreadable;
    } catch (Throwable thrown) {
      throw Failures.of(thrown, culprit);
    }
    return model.isInterface() && Series.class.isAssignableFrom(model) ? guarded(read) : read;
  }

  /** A series is read bit by bit, after {@link #read} has returned. */
  private M guarded(M series) {
    InvocationHandler guard =
        (proxy, method, arguments) -> {
          try {
            method.setAccessible(true); // The model may be a jar's package-private interface.
            return method.invoke(series, arguments);
          } catch (InvocationTargetException failed) {
            throw Failures.of(requireNonNull(failed.getCause()), culprit);
          }
        };
    return model.cast(
        Proxy.newProxyInstance(model.getClassLoader(), new Class<?>[] {model}, guard));
  }
}
