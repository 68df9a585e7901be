package dev.breadth.cli.plugin;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Constructs one service of a jar on a thread of its own, so that a constructor that hangs can be
 * abandoned.
 */
final class Instantiation<T> {

  private final PluginJar jar;
  private final String className;
  private final long startNanos = System.nanoTime();
  private final FutureTask<T> task;

  /** Starts at once. */
  Instantiation(PluginJar jar, String className, Callable<T> making) {
    this.jar = jar;
    this.className = className;
    this.task = new FutureTask<>(making);
    Thread thread = new Thread(task, "load " + className);
    thread.setDaemon(true);
    thread.setContextClassLoader(jar.loader());
    thread.start();
  }

  PluginJar jar() {
    return jar;
  }

  /** {@code timeLimit} counts from the start of the construction. */
  T await(Duration timeLimit) throws PluginException {
    try {
      return task.get(timeLimit.toNanos() - (System.nanoTime() - startNanos), TimeUnit.NANOSECONDS);
    } catch (ExecutionException failed) {
      Throwable cause = requireNonNull(failed.getCause());
      throw cause instanceof PluginException flaw ? flaw : PluginException.of(cause, className);
    } catch (TimeoutException hanging) {
      task.cancel(true);
      throw new PluginException(
          className + " was not ready after " + timeLimit.toSeconds() + " s",
          "move slow work out of its constructor and static fields, to where it answers");
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new PluginException(
          "the loading of " + className + " was interrupted", "run the command again");
    }
  }
}
