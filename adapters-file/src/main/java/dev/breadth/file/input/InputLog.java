package dev.breadth.file.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Records the files that one command has read, and the notes about them. Thread-safe. */
public final class InputLog {
  /** Every result repeats the notes, and a jar's format may make one for each row. */
  private static final int MOST_NOTES = 100;

  private final Consumer<Path> beforeReading;
  private final Set<Path> files = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();

  public InputLog() {
    this(_ -> {});
  }

  /** {@code beforeReading} is given each file once, when it is first asked for. */
  public InputLog(Consumer<Path> beforeReading) {
    this.beforeReading = beforeReading;
  }

  /** Enters a file, whether or not it exists. */
  public void add(Path file) {
    synchronized (this) {
      if (!files.add(file)) {
        return;
      }
    }
    beforeReading.accept(file);
  }

  /** In the order in which they were asked for. */
  public synchronized List<Path> files() {
    return List.copyOf(files);
  }

  synchronized void note(String note) {
    if (notes.size() < MOST_NOTES) {
      notes.add(note);
    }
  }

  /** Enters what a cached model was made from, as if it had just been read. */
  void replay(InputCache.Loaded loaded) {
    loaded.files().forEach(this::add);
    for (String note : loaded.notes()) {
      if (!notes().contains(note)) {
        note(note);
      }
    }
  }

  /** Runs a load, and keeps the notes made meanwhile with its model. */
  InputCache.Loaded noting(Supplier<InputCache.Loaded> load) {
    int before = notesFrom(0).size();
    InputCache.Loaded loaded = load.get();
    return new InputCache.Loaded(loaded.model(), loaded.files(), notesFrom(before));
  }

  private synchronized List<String> notesFrom(int first) {
    return List.copyOf(notes.subList(first, notes.size()));
  }

  /** Each note once, in the order made. */
  public synchronized List<String> notes() {
    return notes.isEmpty() ? List.of() : notes.stream().distinct().toList();
  }
}
