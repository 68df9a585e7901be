"""A wrong program for boj-1697: its table has no room for the last position."""
n, k = map(int, input().split())
moves = [None] * 100000
moves[n] = 0
queue = [n]
for x in queue:
    if x == k:
        break
    for y in x - 1, x + 1, 2 * x:
        if 0 <= y < len(moves) and moves[y] is None:
            moves[y] = moves[x] + 1
            queue.append(y)
print(moves[k])
