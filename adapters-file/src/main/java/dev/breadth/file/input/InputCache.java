package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Options;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps loaded models, so that each input is loaded once however many lines use it. The collector
 * drops them under memory pressure, and a file that has changed is loaded again.
 */
public final class InputCache {
  private static final int MOST_ENTRIES = 8192;

  /** A model, the files that it was made from, and the notes about them. */
  record Loaded(Object model, List<Path> files, List<String> notes) {
    Loaded(Object model, List<Path> files) {
      this(model, files, List.of());
    }
  }

  /**
   * Stands in for the model of a bad file, so that a batch does not read that again for each line.
   */
  record Refusal(BadInputException cause) {}

  /**
   * What loads a model with some columns of its table, and the columns that are wanted of it now.
   */
  record Loader(List<String> columns, Function<List<String>, Loaded> load) {}

  /** Least recently used first. A model is entered under its real path, and each name as typed. */
  private final Map<List<Object>, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * The cached model, or else the one that {@code loader} gives; others who want it meanwhile wait.
   *
   * @param name the file as typed
   */
  Loaded get(String name, Path file, Class<?> model, Options options, Loader loader) {
    // Finding the real path takes a system call for each folder, so a known name goes without.
    return entry(List.of(file, model, options, name))
        .get(
            name,
            file,
            new Loader(
                loader.columns(),
                columns ->
                    underRealPath(name, file, model, options, new Loader(columns, loader.load()))))
        .loaded();
  }

  private Loaded underRealPath(
      String name, Path file, Class<?> model, Options options, Loader loader) {
    // A link is a file of its own, since its name picks the format and its folder the siblings.
    Cached cached =
        entry(List.of(RealPaths.inRealFolder(file), model, options)).get(name, file, loader);
    return cached.suits(name) ? cached.loaded() : loader.load().apply(loader.columns());
  }

  /** Drops every model. */
  public synchronized void clear() {
    entries.clear();
  }

  private synchronized Entry entry(List<Object> key) {
    Entry entry = entries.computeIfAbsent(key, _ -> new Entry());
    if (entries.size() > MOST_ENTRIES) {
      entries.remove(entries.keySet().iterator().next());
    }
    return entry;
  }

  private record Cached(
      String name, Loaded loaded, List<String> columns, List<FileVersion> versions) {
    boolean isCurrent() {
      for (FileVersion version : versions) {
        if (!version.isCurrent()) {
          return false;
        }
      }
      return true;
    }

    /** Notes and refusals quote the file's name, so they suit no other spelling of it. */
    boolean suits(String otherName) {
      return name.equals(otherName)
          || (loaded.notes().isEmpty() && !(loaded.model() instanceof Refusal));
    }
  }

  private static final class Entry {
    private SoftReference<@Nullable Cached> kept = new SoftReference<>(null);

    /**
     * A model that lacks a column is loaded again with that one too, so that lines which take turns
     * do not each read the file.
     */
    synchronized Cached get(String name, Path file, Loader loader) {
      Cached cached = kept.get();
      if (cached != null
          && cached.loaded().model() instanceof Refusal
          && !cached.columns().equals(loader.columns())) {
        cached = null; // The mistake may lie in a column that is not wanted now.
      }
      if (cached != null && cached.columns().containsAll(loader.columns()) && cached.isCurrent()) {
        return cached;
      }
      List<String> columns =
          Stream.concat(
                  cached == null ? Stream.empty() : cached.columns().stream(),
                  loader.columns().stream())
              .distinct()
              .toList();
      cached = null; // So that the collector may take the old model while the new one loads.
      kept.clear();
      // Taken first, so that a change during the load is noticed next time.
      Instant began = Instant.now();
      List<FileVersion> versions = new ArrayList<>(List.of(new FileVersion(file, began)));
      Loaded fresh = loader.load().apply(columns);
      fresh.files().stream()
          .filter(other -> !other.equals(file))
          .forEach(other -> versions.add(new FileVersion(other, began)));
      Cached made = new Cached(name, fresh, columns, versions);
      kept = new SoftReference<>(made);
      return made;
    }
  }
}
