package dev.breadth.graph;

import dev.breadth.kernel.memo.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The working memory of one graph, which its searches borrow. */
final class Scratch {
  final Pool<Wave> waves;
  final Pool<List<Lane>> lanes = new Pool<>(ArrayList::new);

  /** How many searches have gone bottom-up; see {@link Hubs#ifEarned}. */
  final AtomicLong wideSearches = new AtomicLong();

  Scratch(int vertexCount) {
    this.waves = new Pool<>(() -> new Wave(vertexCount));
  }
}
