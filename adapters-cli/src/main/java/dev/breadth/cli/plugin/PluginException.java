package dev.breadth.cli.plugin;

import dev.breadth.engine.Rejection;
import dev.breadth.spi.ApiVersion;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What is wrong with a jar or one of its services. It is reported as a {@link Rejection}. */
final class PluginException extends Exception {
  private static final Logger LOG = LoggerFactory.getLogger(PluginException.class);

  /** A class file's version is its Java release plus this. */
  private static final int CLASS_VERSION_OFFSET = 44;

  private static final int MOST_ERRORS_SHOWN = 3;

  private final String problem;
  private final String remedy;

  PluginException(String problem, String remedy) {
    super(problem);
    this.problem = problem;
    this.remedy = remedy;
  }

  /** The first few of a compiler's errors. Later ones mostly follow from those. */
  static PluginException ofCompiler(List<String> errors) {
    String shown =
        String.join(" | ", errors.subList(0, Math.min(errors.size(), MOST_ERRORS_SHOWN)));
    int more = errors.size() - MOST_ERRORS_SHOWN;
    return new PluginException(
        "it does not compile: " + shown + (more > 0 ? " | and " + more + " more" : ""),
        "correct the file");
  }

  /** The flaw behind whatever a jar's code threw; {@code source} is such as {@code "Jugs.id()"}. */
  static PluginException of(Throwable thrown, String source) {
    LOG.debug("{} failed", source, thrown);
    Throwable cause = unwrapped(thrown);
    return switch (cause) {
      case UnsupportedClassVersionError _ -> newerJava(String.valueOf(cause.getMessage()), source);
      case NoClassDefFoundError _ when cause.getCause() instanceof ClassNotFoundException missing ->
          missingClass(String.valueOf(missing.getMessage()), source);
      case IncompatibleClassChangeError _ ->
          new PluginException(
              source + " was built against other classes than it finds here (" + cause + ")",
              rebuild());
      case ClassFormatError _, VerifyError _ ->
          new PluginException(
              source + " has a damaged class file (" + cause + ")", "build the jar again");
      default ->
          new PluginException(
              source + " threw " + cause, "fix it, or tell the jar's author; -v shows where");
    };
  }

  private static Throwable unwrapped(Throwable thrown) {
    boolean isWrapper =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    Throwable cause = thrown.getCause();
    return isWrapper && cause != null ? unwrapped(cause) : thrown;
  }

  private static PluginException newerJava(String message, String source) {
    int running = Runtime.version().feature();
    Matcher version = Pattern.compile("class file version (\\d+)\\.0\\)").matcher(message);
    String needed =
        version.find()
            ? "Java " + (Integer.parseInt(version.group(1)) - CLASS_VERSION_OFFSET)
            : "a preview of Java";
    return new PluginException(
        source + " was compiled for " + needed + ", and this is Java " + running,
        "set JAVA_HOME to that Java, or compile the jar with --release " + running);
  }

  private static PluginException missingClass(String name, String source) {
    String needs = source + " needs the class " + name;
    if (ApiLoader.isLent(name)) {
      return new PluginException(
          needs + ", which this plugin API lacks", "upgrade Breadth, or " + rebuild());
    }
    if (name.startsWith("dev.breadth.")) {
      return new PluginException(
          needs + ", which is neither in the jar nor in the plugin API",
          "of Breadth's packages, use only dev.breadth.spi and dev.breadth.domain");
    }
    return new PluginException(
        needs + ", which is not in the jar",
        "pack it into the jar, or name its jar under Class-Path in the manifest");
  }

  static String rebuild() {
    return "rebuild the jar against plugin API " + ApiVersion.CURRENT;
  }

  Rejection in(String jar) {
    return new Rejection(jar, problem, remedy);
  }
}
