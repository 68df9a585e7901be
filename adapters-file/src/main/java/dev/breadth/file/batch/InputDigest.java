package dev.breadth.file.batch;

import java.nio.file.Path;

/** A file that a batch line has read, with its digest at that time. */
record InputDigest(Path file, String digest) {}
