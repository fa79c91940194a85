"""Programs as students write them, with nothing from `solver`, each with one bug or none.

Run one as `python students.py PROBLEM BUG`.
"""

import sys
from collections import deque

FOUR = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT = [*FOUR, (-1, -1), (-1, 1), (1, -1), (1, 1)]

# After a colon comes another way of making the same mistake.
KNOWN = {
    "break": [
        "no-mod",
        "mod-before-wall",
        "mod-before-wall:character",
        "group-counted-twice",
        "distinct-by-size",
        "wall-not-counted",
        "diagonal-groups",
        "diagonal-groups:wall-too",
        "marked-on-pop",
        "marked-on-pop:stack",
        "written-back",
        "written-back:by-group",
        "written-back:labels",
    ],
    "distance": [
        "unreachable-left-zero",
        "wall-printed-minus-one",
        "wall-printed-minus-one:all",
        "distance-offset",
        "distance-offset:two",
        "distance-offset:target-reset",
        "target-assumed-top-left",
        "target-assumed-top-left:ones-only",
        "diagonal-moves",
        "walls-ignored",
        "walls-ignored:walls-too",
        "stack-for-queue",
        "stack-for-queue:recursion",
        "distances-written-back",
        "distances-written-back:no-marks",
    ],
}
KNOWN_PAIRS = [(problem, bug) for problem, bugs in KNOWN.items() for bug in bugs]


def read(text, bug):
    first, *lines = text.splitlines()
    n, m = map(int, first.split()[:: -1 if bug == "sizes-swapped" else 1])
    rows = [[int(char) for char in line if char != " "] for line in lines]
    return {(r, c): rows[r][c] for r in range(n) for c in range(m)}, n, m


def beside(cells, cell, steps=FOUR):
    return [near for dr, dc in steps if (near := (cell[0] + dr, cell[1] + dc)) in cells]


def flood(cells, start, bug):
    """The open cells of break that `start` reaches."""
    steps = EIGHT if bug.startswith("diagonal-groups") else FOUR
    key = (lambda cell: cell[0] * 100 + cell[1]) if bug == "key" else (lambda cell: cell)
    seen, group = {key(start)}, [start]

    def visit(cell):
        for near in beside(cells, cell, steps):
            if cells[near] == 0 and key(near) not in seen:
                seen.add(key(near))
                group.append(near)
                if bug == "recursion":
                    visit(near)

    for cell in group:
        visit(cell)
    return group


def flood_marking_late(cells, start, bug):
    """With a cell for each time that it leaves the queue."""
    popped, seen, queue = [], set(), deque([start])
    while queue:
        popped.append(cell := queue.pop() if bug.endswith("stack") else queue.popleft())
        seen.add(cell)
        queue.extend(near for near in beside(cells, cell) if not cells[near] and near not in seen)
    return popped


def add_groups_in_place(cells):
    seen = set()
    for cell in cells:
        if cells[cell] == 0 and cell not in seen:
            group = flood({at: value or at in seen for at, value in cells.items()}, cell, "none")
            seen.update(group)
            for wall in {near for each in group for near in beside(cells, each) if cells[near]}:
                cells[wall] = (cells[wall] + len(group)) % 10


def answer_over_labels(cells, label, sizes):
    walls, size = [cell for cell in cells if cells[cell]], [0, 0, *sizes] + [0] * 10
    cells |= {cell: number + 2 for cell, number in label.items()}
    for wall in walls:
        around = {cells[near] for near in beside(cells, wall)}
        cells[wall] = (1 + sum(size[each] for each in around)) % 10
    cells |= dict.fromkeys(label, 0)


def solve_break(text, bug):
    cells, n, m = read(text, bug)
    label, sizes = {}, []
    for cell in cells:
        if cells[cell] == 0 and cell not in label:
            group = (flood_marking_late if "on-pop" in bug else flood)(cells, cell, bug)
            label |= dict.fromkeys(group, len(sizes))
            sizes.append(len(group))

    def count(cell):
        if bug == "reflood":
            return len(flood(cells, cell, bug)) % 10
        around = beside(cells, cell, EIGHT if bug.endswith("wall-too") else FOUR)
        labels = [label[near] for near in around if near in label]
        total = sum(sizes[each] for each in set(labels))
        if bug == "group-counted-twice":
            total = sum(sizes[each] for each in labels)
        if bug == "distinct-by-size":
            total = sum({sizes[each] for each in labels})
        return {
            "no-mod": total + 1,
            "mod-before-wall": total % 10 + 1,
            "mod-before-wall:character": chr(ord("0") + total % 10 + 1),
            "wall-not-counted": total % 10,
        }.get(bug, (total + 1) % 10)

    answer = cells
    if bug == "written-back":
        for cell in cells:
            cells[cell] = cells[cell] and len(flood(cells, cell, bug)) % 10
    elif bug == "written-back:by-group":
        add_groups_in_place(cells)
    elif bug == "written-back:labels":
        answer_over_labels(cells, label, sizes)
    else:
        answer = {cell: count(cell) if cells[cell] else 0 for cell in cells}
    return "".join("".join(str(answer[r, c]) for c in range(m)) + "\n" for r in range(n))


def search(cells, start, bug):
    first = 2 if bug.endswith(":two") else 1 if bug.startswith("distance-offset") else 0
    steps, queue = {}, deque([(start, first)])
    while queue:
        cell, distance = queue.pop() if bug == "stack-for-queue" else queue.popleft()
        steps.setdefault(cell, distance)
        for near in beside(cells, cell, EIGHT if bug == "diagonal-moves" else FOUR):
            if near not in steps and cells[near] in ((1,) if "ones-only" in bug else (1, 2)):
                if bug != "late-mark":
                    steps[near] = distance + 1
                queue.append((near, distance + 1))
    return steps


def search_by_recursion(cells, cell, steps):
    for near in beside(cells, cell):
        if cells[near] and near not in steps:
            steps[near] = steps[cell] + 1
            search_by_recursion(cells, near, steps)
    return steps


def search_in_place(cells, target, bug):
    cells[target], queue, seen = 0, deque([target]), set()
    while queue:
        for near in beside(cells, cell := queue.popleft()):
            if cells[near] == 1 and (near not in seen or bug.endswith("no-marks")):
                seen.add(near)
                cells[near] = cells[cell] + 1
                queue.append(near)
    return {cell: -1 if value == 1 else value for cell, value in cells.items()}


def solve_distance(text, bug):
    cells, n, m = read(text, bug)
    target = next(cell for cell in cells if cells[cell] == 2)
    steps = search(cells, (0, 0) if bug.startswith("target-assumed") else target, bug)
    if bug.endswith(":recursion"):
        steps = search_by_recursion(cells, target, {target: 0})
    if "written-back" in bug:
        steps = search_in_place(cells, target, bug)

    def value(cell):
        if bug.startswith("walls-ignored") and (cells[cell] or bug.endswith("walls-too")):
            return abs(cell[0] - target[0]) + abs(cell[1] - target[1])
        if cell in steps:
            return 0 if cell == target and bug.endswith("target-reset") else steps[cell]
        if cells[cell] == 0 and bug.startswith("wall-printed"):
            touched = any(near in steps for near in beside(cells, cell))
            return 0 if touched and not bug.endswith(":all") else -1
        if cells[cell] == 0 or (cell == target and "ones-only" in bug):
            return 0
        return 0 if bug == "unreachable-left-zero" else -1

    return "".join(" ".join(str(value((r, c))) for c in range(m)) + " \n" for r in range(n))


def solve_maze(text, bug):
    size, *rows = text.splitlines()
    n, m = map(int, size.split()[:: -1 if bug == "sizes-swapped" else 1])
    length, queue = {(0, 0): int(bug != "steps-not-cells")}, deque([(0, 0)])
    while queue:
        r, c = queue.pop() if bug == "stack-for-queue" else queue.popleft()
        for a, b in ((r + down, c + right) for down, right in FOUR):
            is_new = 0 <= a < n and 0 <= b < m and (a, b) not in length
            if is_new and (rows[a][b] == "1" or bug == "walls-ignored"):
                length[a, b] = length[r, c] + 1
                queue.append((a, b))
    return f"{length.get((n - 1, m - 1), 0)}\n"


def count_houses(cells, start, seen, bug):
    late_start = bug in ("lone-cell-missed", "first-cell-twice:unmarked")
    queue, size = deque([start]), int(bug != "lone-cell-missed")
    seen |= set() if late_start else {start}
    while queue:
        seen |= {queue[0]} if bug == "marked-on-pop" else set()
        for near in beside(cells, queue.popleft(), EIGHT if bug == "diagonal-groups" else FOUR):
            if cells[near] and near not in seen:
                seen |= set() if bug == "marked-on-pop" else {near}
                queue.append(near)
                size += 1
    return size + (bug == "first-cell-twice")


def solve_groups(text, bug):
    _, *rows = text.split()
    cells = {(r, c): int(digit) for r, row in enumerate(rows) for c, digit in enumerate(row)}
    seen = set()
    sizes = [count_houses(cells, at, seen, bug) for at in cells if cells[at] and at not in seen]
    if bug == "equal-sizes-dropped":
        sizes = list(set(sizes))
    if bug != "sizes-unsorted":
        sizes.sort(key=str if bug == "sorted-as-text" else int)
    return "".join(f"{number}\n" for number in [len(sizes), *sizes])


SOLVERS = {
    "break": solve_break,
    "distance": solve_distance,
    "maze": solve_maze,
    "groups": solve_groups,
}

if __name__ == "__main__":
    sys.stdout.write(SOLVERS[sys.argv[1]](sys.stdin.read(), sys.argv[2]))
