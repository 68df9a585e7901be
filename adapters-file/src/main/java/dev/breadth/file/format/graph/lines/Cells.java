package dev.breadth.file.format.graph.lines;

/**
 * A way to split lines into cells. A library would make a string of each, and could not share a
 * file among threads.
 */
interface Cells extends BlockReader.Cut {
  /** Fills the block's row from the line at its position, and stops on the row's last line. */
  void split(Block block);
}
