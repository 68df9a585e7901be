package dev.breadth.engine;

/** Why a jar, or one service in it, was left out. */
public record Rejection(String jar, String cause, String remedy) {
  /** All of it, on one line. */
  public String message() {
    return jar + ": " + cause + "; " + remedy;
  }
}
