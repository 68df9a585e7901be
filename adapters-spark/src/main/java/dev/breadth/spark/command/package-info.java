/** The program that {@code --spark} submits. */
@NullMarked
package dev.breadth.spark.command;

import org.jspecify.annotations.NullMarked;
