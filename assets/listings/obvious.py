"""Break walls (16946): a flood from every wall.

Right, but too slow: up to (rows * cols) ** 2 steps.
"""

from collections import deque

# The map is one flat string, which Python reads
# fastest. A border of "#" saves checking bounds.
rows, cols = map(int, input().split())
width = cols + 2
lines = [f"#{input().strip()}#" for _ in range(rows)]
grid = "#" * width + "".join(lines) + "#" * width
steps = (-width, -1, 1, width)


def break_count(wall):
    seen, count = {wall}, 0  # @wall
    queue = deque([wall])  # @wall
    while queue:
        cell = queue.popleft()  # @take
        count += 1  # @take
        for step in steps:
            near = cell + step
            if grid[near] == "0" and near not in seen:
                seen.add(near)  # @push
                queue.append(near)  # @push
    return count


def digit(cell):
    if grid[cell] == "0":
        return "0"
    return str(break_count(cell) % 10)  # @print


for row in range(1, rows + 1):
    first = row * width + 1
    cells = range(first, first + cols)
    print("".join(map(digit, cells)))
