/** Starts the process and wires the adapters. Only this package sees Guice and Logback. */
@NullMarked
package dev.breadth.cli.bootstrap;

import org.jspecify.annotations.NullMarked;
