/**
 * A graph whose names and arcs are spread over the partitions of Spark, and the searches on it.
 * What partitions hold or send is a plain class, since Kryo cannot read records.
 */
@NullMarked
package dev.breadth.spark.graph;

import org.jspecify.annotations.NullMarked;
