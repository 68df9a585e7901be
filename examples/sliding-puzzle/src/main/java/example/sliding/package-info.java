/** A solver whose states are packed in a {@code long}. */
package example.sliding;
