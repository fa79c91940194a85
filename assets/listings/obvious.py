# Break walls (16946): a flood from every wall.
# Right, but too slow: up to (rows*cols)^2 steps.
from collections import deque

# The map is one flat string, which Python reads
# fastest. A border of "#" saves checking bounds.
rows, cols = map(int, input().split())
width = cols + 2
lines = [input().strip() for _ in range(rows)]
edge = "#" * (width + 1)
grid = edge + "##".join(lines) + edge
steps = (-width, -1, 1, width)


def break_count(wall):
    seen, count = {wall}, 0  # @wall
    queue = deque([wall])  # @wall
    while queue:
        cell = queue.popleft()  # @take
        count += 1  # @take
        for step in steps:
            to = cell + step
            if grid[to] == "0" and to not in seen:
                seen.add(to)  # @push
                queue.append(to)  # @push
    return count


def digit(cell):
    if grid[cell] == "0":
        return "0"
    return str(break_count(cell) % 10)  # @print


for row in range(1, rows + 1):
    first = row * width + 1
    cells = range(first, first + cols)
    print("".join(map(digit, cells)))
