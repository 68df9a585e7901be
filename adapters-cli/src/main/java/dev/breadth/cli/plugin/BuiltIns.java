package dev.breadth.cli.plugin;

import dev.breadth.engine.Services;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The services that ship with Breadth. Unlike those of plugin jars, they are not checked. */
final class BuiltIns implements Services {
  static final BuiltIns INSTANCE = new BuiltIns();

  private final Map<Class<?>, List<?>> made = new HashMap<>();

  private BuiltIns() {}

  @Override
  @SuppressWarnings("unchecked") // Each list is filed under the type of its elements.
  public synchronized <T> List<T> of(Class<T> type) {
    if (!made.containsKey(type)) {
      List<T> services = new ArrayList<>();
      for (T service : ServiceLoader.load(type, BuiltIns.class.getClassLoader())) {
        services.add(service);
      }
      made.put(type, List.copyOf(services));
    }
    return (List<T>) made.get(type);
  }
}
