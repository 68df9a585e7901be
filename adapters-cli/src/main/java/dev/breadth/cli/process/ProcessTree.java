package dev.breadth.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A process and all its descendants. Closing it kills them.
 *
 * <p>When a parent exits, the system hands its children to one of our own ancestors, so they are no
 * longer listed as descendants. Each tree therefore has a marker in its environment. Where {@code
 * /proc} exists, new orphans that carry the marker are killed too.
 */
record ProcessTree(Process head, String mark, Set<String> older) implements AutoCloseable {
  private static final String MARK = "BREADTH_STRESS_RUN";
  private static final File PROCESSES = new File("/proc");
  private static final int MOST_ROUNDS = 100;
  private static final int MOST_READS = 50;
  private static final long ROUND_NANOS = 2_000_000;
  private static final Set<Long> ADOPTERS = ancestors();

  static ProcessTree start(ProcessBuilder builder) throws IOException {
    String value = ProcessHandle.current().pid() + "-" + Long.toHexString(new Random().nextLong());
    builder.environment().put(MARK, value);
    Set<String> older = Set.copyOf(listing());
    return new ProcessTree(builder.start(), MARK + "=" + value + "\0", older);
  }

  /** A process may start another just before it dies, so this goes on until none is left. */
  @Override
  public void close() {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      // The head is looked at first: once it is seen dead, its children have been handed over.
      List<ProcessHandle> roots =
          new ArrayList<>(head.isAlive() ? List.of(head.toHandle()) : List.of());
      roots.addAll(orphans());
      if (roots.isEmpty()) {
        return;
      }
      for (ProcessHandle root : roots) {
        List<ProcessHandle> descendants = root.descendants().toList();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
      }
      LockSupport.parkNanos(ROUND_NANOS);
    }
  }

  private List<ProcessHandle> orphans() {
    return listing().stream()
        .filter(name -> !older.contains(name) && Character.isDigit(name.charAt(0)))
        .flatMap(name -> ProcessHandle.of(Long.parseLong(name)).stream())
        .filter(process -> ADOPTERS.contains(process.parent().map(ProcessHandle::pid).orElse(1L)))
        .filter(this::bearsMark)
        .toList();
  }

  /** While a process changes to another program, its environment reads as empty or cut short. */
  private boolean bearsMark(ProcessHandle process) {
    Path file = PROCESSES.toPath().resolve(process.pid() + "/environ");
    try {
      for (int read = 0; read < MOST_READS; read++) {
        String environment = new String(Files.readAllBytes(file), UTF_8);
        if (environment.endsWith("\0") || process.info().command().isEmpty()) {
          return environment.contains(mark);
        }
        LockSupport.parkNanos(ROUND_NANOS);
      }
      return false;
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }

  private static List<String> listing() {
    String[] names = PROCESSES.list();
    return names == null ? List.of() : List.of(names);
  }

  private static Set<Long> ancestors() {
    Set<Long> ids = new HashSet<>(Set.of(1L));
    Stream.iterate(
            Optional.of(ProcessHandle.current()),
            Optional::isPresent,
            process -> process.flatMap(ProcessHandle::parent))
        .forEach(process -> ids.add(process.orElseThrow().pid()));
    return ids;
  }
}
