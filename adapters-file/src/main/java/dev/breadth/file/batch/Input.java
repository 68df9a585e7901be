package dev.breadth.file.batch;

import java.nio.file.Path;

/** A file that a line asked for, and the digest that it had then. */
record Input(Path file, String digest) {}
