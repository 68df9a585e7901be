package dev.breadth.cli.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.core.importer.Locations;
import dev.breadth.cli.Breadth;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The compiled main classes of all modules. */
final class Product {
  /** No module depends on this one, so it is not on the class path. A quick build leaves it out. */
  static final Path SPARK_CLASSES =
      Breadth.PROJECT
          .resolve("adapters-spark")
          .resolve(System.getProperty("build.folder", "target"))
          .resolve("classes");

  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importLocations(locations());

  private Product() {}

  private static Set<Location> locations() {
    Set<Location> locations = new HashSet<>(Locations.ofPackage("dev.breadth"));
    locations.add(Location.of(SPARK_CLASSES));
    return locations;
  }
}
