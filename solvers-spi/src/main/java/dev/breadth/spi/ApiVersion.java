package dev.breadth.spi;

/**
 * The version of the plugin API: the packages under {@code dev.breadth.spi} and {@code
 * dev.breadth.domain}. A jar states the one that it needs in its manifest. A jar that states none
 * counts as needing the first, so one made with plain {@code javac} and {@code jar} loads.
 */
public final class ApiVersion {
  /** The name of the manifest attribute. */
  public static final String ATTRIBUTE = "Breadth-Api-Version";

  public static final int FIRST = 1;

  /** Goes up whenever a release adds to the API. */
  public static final int CURRENT = 2;

  private ApiVersion() {}
}
