"""The problems solved the obvious way, on lists, with nothing from `solver`."""


def neighbours(walls, row, col):
    for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
        if 0 <= r < len(walls) and 0 <= c < len(walls[0]) and not walls[r][c]:
            yield r, c


def flood(walls, start):
    """The steps from `start`, which may be a wall, to every cell that it reaches."""
    steps, ring = {start: 0}, [start]
    for cell in ring:
        for other in neighbours(walls, *cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                ring.append(other)
    return steps


def groups(walls):
    cells = [(r, c) for r, row in enumerate(walls) for c, wall in enumerate(row) if not wall]
    return {frozenset(flood(walls, cell)) for cell in cells}


def break_counts(walls):
    return [
        [len(flood(walls, (r, c))) if wall else 0 for c, wall in enumerate(row)]
        for r, row in enumerate(walls)
    ]


def distances(walls, target):
    steps = flood(walls, target)
    return [
        [0 if wall else steps.get((r, c), -1) for c, wall in enumerate(row)]
        for r, row in enumerate(walls)
    ]


def route(walls, start=(0, 0), target=None):
    """The fewest cells from start to target, by a search over (cell, wall used); -1 for none."""
    rows, cols = len(walls), len(walls[0])
    target = target or (rows - 1, cols - 1)
    cells, queue = {(start, 0): 1}, [(start, 0)]
    for (row, col), used in queue:
        if (row, col) == target:
            return cells[target, used]
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols:
                state = (r, c), used + int(walls[r][c])
                if state[1] <= 1 and state not in cells:
                    cells[state] = cells[(row, col), used] + 1
                    queue.append(state)
    return -1


def ways_through(walls, start, target):
    """For each wall, the cells from the start to it and on to the target, or 0."""

    def through(cell):
        steps = flood(walls, cell)
        return steps[start] + steps[target] + 1 if start in steps and target in steps else 0

    return [
        [through((r, c)) if wall else 0 for c, wall in enumerate(row)]
        for r, row in enumerate(walls)
    ]


def break_input(walls):
    rows = ["".join("1" if wall else "0" for wall in row) + "\n" for row in walls]
    return f"{len(walls)} {len(walls[0])}\n" + "".join(rows)


def distance_input(walls, target):
    cells = [["0" if wall else "1" for wall in row] for row in walls]
    cells[target[0]][target[1]] = "2"
    return f"{len(walls)} {len(walls[0])}\n" + "".join(" ".join(row) + "\n" for row in cells)


def break_output(walls):
    return "".join("".join(str(n % 10) for n in row) + "\n" for row in break_counts(walls))


def distance_output(walls, target):
    return "".join(" ".join(map(str, row)) + "\n" for row in distances(walls, target))


def maze_input(walls):
    return break_input([[not wall for wall in row] for row in walls])


def maze_output(walls):
    steps = flood(walls, (0, 0))
    return f"{steps[len(walls) - 1, len(walls[0]) - 1] + 1}\n"


def groups_input(walls):
    return maze_input(walls).partition(" ")[2]


def groups_output(walls):
    sizes = sorted(map(len, groups(walls)))
    return "".join(f"{number}\n" for number in [len(sizes), *sizes])
