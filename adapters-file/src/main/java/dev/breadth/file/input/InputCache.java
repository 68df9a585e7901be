package dev.breadth.file.input;

import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps loaded models, so that each input is loaded once however many lines use it. The collector
 * drops them under memory pressure, and a file that has changed is loaded again.
 */
public final class InputCache {
  private static final int MOST_ENTRIES = 4096;

  /** A model, and the files that it was made from. */
  record Loaded(Object model, List<Path> files) {}

  /** Least recently used first. Keys are lists of file, model and options. */
  private final Map<List<Object>, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * The cached model, or else the one that {@code loader} gives; others who want it meanwhile wait.
   */
  Loaded get(Path file, Class<?> model, Options options, Supplier<Loaded> loader) {
    return entry(List.of(place(file), model, options)).get(file, loader);
  }

  /**
   * A link counts as a file of its own, since its name picks the format and its folder the
   * siblings.
   */
  private static Path place(Path file) {
    try {
      return file.toAbsolutePath()
          .resolveSibling(".")
          .toRealPath()
          .resolve(String.valueOf(file.getFileName()));
    } catch (IOException missing) {
      return file; // Loading it will say what is wrong.
    }
  }

  /** Drops every model. */
  public synchronized void clear() {
    entries.clear();
  }

  private synchronized Entry entry(List<Object> key) {
    Entry entry = entries.computeIfAbsent(key, absent -> new Entry());
    if (entries.size() > MOST_ENTRIES) {
      entries.remove(entries.keySet().iterator().next());
    }
    return entry;
  }

  private static final class Entry {
    private SoftReference<@Nullable Loaded> loaded = new SoftReference<>(null);
    private List<Object> versions = List.of();

    synchronized Loaded get(Path file, Supplier<Loaded> loader) {
      Loaded cached = loaded.get();
      if (cached != null && versions.equals(versionsOf(cached.files()))) {
        return cached;
      }
      loaded.clear();
      // Taken first, so that a change during the load is noticed next time.
      List<Object> before = versionsOf(List.of(file));
      Loaded fresh = loader.get();
      versions = versionsOf(fresh.files());
      versions.set(0, before.get(0));
      loaded = new SoftReference<>(fresh);
      return fresh;
    }

    private static List<Object> versionsOf(List<Path> files) {
      List<Object> versions = new ArrayList<>(files.size());
      for (Path file : files) {
        try {
          BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
          versions.add(Arrays.asList(now.size(), now.lastModifiedTime(), now.fileKey()));
        } catch (IOException gone) {
          versions.add(new Object());
        }
      }
      return versions;
    }
  }
}
