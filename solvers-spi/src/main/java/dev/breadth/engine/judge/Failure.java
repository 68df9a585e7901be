package dev.breadth.engine.judge;

/**
 * An input on which the program under test has failed.
 *
 * @param reason what went wrong, as a clause
 */
record Failure<I>(
    Sample<I> sample, Verdict verdict, String reason, String expected, Execution execution) {}
