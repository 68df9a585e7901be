package dev.breadth.engine.judge;

/**
 * A run that went wrong.
 *
 * @param reason what went wrong, as a clause
 */
record Failure<I>(
    Sample<I> sample, Verdict verdict, String reason, String expected, Execution execution) {}
