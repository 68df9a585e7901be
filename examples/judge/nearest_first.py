"""A wrong program for boj-4991: the robot always walks to the nearest dirt."""
import sys


def cells_by_distance(rows, start):
    """Each cell that can be reached, with its distance, nearest first."""
    queue, seen = [(start, 0)], {start}
    for (row, column), distance in queue:
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
            if inside and rows[r][c] != "x" and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), distance + 1))
    return queue


def clean(rows):
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    robot = next(cell for cell in symbols if symbols[cell] == "o")
    dirt = {cell for cell in symbols if symbols[cell] == "*"}
    moves = 0
    while dirt:
        reachable = [entry for entry in cells_by_distance(rows, robot) if entry[0] in dirt]
        if not reachable:
            return -1
        robot, distance = reachable[0]
        dirt.remove(robot)
        moves += distance
    return moves


for line in sys.stdin:
    width, height = map(int, line.split())
    if width == 0:
        break
    print(clean([next(sys.stdin).strip() for _ in range(height)]))
