package dev.breadth.cli.plugin;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The making of one service, on a thread of its own so that a constructor that hangs can be left
 * behind.
 */
final class Attempt<T> {

  private final PluginJar jar;
  private final String className;
  private final long startNanos = System.nanoTime();
  private final FutureTask<T> task;

  private Attempt(PluginJar jar, String className, Callable<T> making) {
    this.jar = jar;
    this.className = className;
    this.task = new FutureTask<>(making);
  }

  static <T> Attempt<T> start(PluginJar jar, String className, Callable<T> making) {
    Attempt<T> attempt = new Attempt<>(jar, className, making);
    Thread thread = new Thread(attempt.task, "load " + className);
    thread.setDaemon(true);
    thread.setContextClassLoader(jar.loader());
    thread.start();
    return attempt;
  }

  PluginJar jar() {
    return jar;
  }

  /** {@code patience} counts from the start of the attempt. */
  T await(Duration patience) throws Flaw {
    try {
      return task.get(patience.toNanos() - (System.nanoTime() - startNanos), TimeUnit.NANOSECONDS);
    } catch (ExecutionException failed) {
      Throwable cause = requireNonNull(failed.getCause());
      throw cause instanceof Flaw flaw ? flaw : Flaw.of(cause, className);
    } catch (TimeoutException hanging) {
      task.cancel(true);
      throw new Flaw(
          className + " was not ready after " + patience.toSeconds() + " s",
          "move slow work out of its constructor and static fields, to where it answers");
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new Flaw("the loading of " + className + " was interrupted", "run the command again");
    }
  }
}
