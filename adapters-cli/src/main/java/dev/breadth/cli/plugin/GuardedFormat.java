package dev.breadth.cli.plugin;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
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
 * Wraps a jar's format. If it throws while matching, the other formats still get their turn. If it
 * throws while reading, the message blames the format and not the solver.
 */
record GuardedFormat<M>(
    InputFormat<M> format,
    String culprit,
    String name,
    String summary,
    Class<M> model,
    List<Option<?>> options)
    implements InputFormat<M> {

  static <M> GuardedFormat<M> of(InputFormat<M> format, String jar) throws PluginException {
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
    PeekOnlySource peek = new PeekOnlySource(source);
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
      throw blamed(thrown);
    }
    return model.isInterface() && Series.class.isAssignableFrom(model) ? guarded(read) : read;
  }

  /** Bad input and limits pass as they are. The engine adds the solver's name to a fault. */
  private BreadthException blamed(Throwable thrown) {
    BreadthException failure = Failures.of(thrown, culprit);
    return failure instanceof FaultException
        ? new FaultException("the " + culprit + " threw " + thrown)
        : failure;
  }

  /** A series is read bit by bit, after {@link #read} has returned. */
  private M guarded(M series) {
    InvocationHandler guard =
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Series.class
              && method.isDefault()
              && !method.getName().equals("close")) {
            // Such as map(), whose result must go on calling next() through this guard.
            return InvocationHandler.invokeDefault(proxy, method, arguments);
          }
          try {
            method.setAccessible(true); // The model may be a jar's package-private interface.
            return method.invoke(series, arguments);
          } catch (InvocationTargetException failed) {
            throw blamed(requireNonNull(failed.getCause()));
          }
        };
    return model.cast(
        Proxy.newProxyInstance(model.getClassLoader(), new Class<?>[] {model}, guard));
  }
}
