"""Distances and shortest paths, by breadth-first search."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver.core.grid import Cell, Mask, Numbers, as_walls, bands, check_mark
from solver.core.groups import labels_beside

UNREACHABLE = -1

_POCKET = 40  # steps
_POCKET_WORTH = 200_000  # cells: on a smaller map, looking for a pocket costs more than it saves
_CELLS_A_STEP = 40  # NumPy handles this many cells while Python takes one step


def distances_to(walls: ArrayLike, target: Cell) -> Numbers:
    """The fewest steps from each open cell to `target`: -1 with no way there, 0 at a wall.

    Linear in the cells.

    >>> distances_to([[0, 0, 1, 0]], (0, 0)).tolist()
    [[0, 1, 0, -1]]
    """
    mask = as_walls(walls)
    check_mark(mask, target)
    ((cells, steps),) = search_from(mask, [target])
    distances = np.subtract(mask, 1, dtype=np.int32, order="C")
    distances.ravel()[cells] = steps
    return distances


def search_from(walls: Mask, starts: Sequence[Cell]) -> Iterator[tuple[NDArray[np.intp], Numbers]]:
    """For each of `starts`, the indices of the cells that it reaches, and the steps to each."""
    cols = walls.shape[1]
    orders = [_pocket(walls, start) for start in starts]
    table = _steps(walls) if any(order is None for order in orders) else np.empty(0, np.int32)
    found = [
        queue_order(table, row * cols + col) if order is None else order
        for order, (row, col) in zip(orders, starts, strict=True)
    ]
    del table  # larger than all that follows
    while found:
        cells = found.pop(0).astype(np.intp)
        yield cells, _count_steps(walls, cells)


def _count_steps(walls: Mask, cells: NDArray[np.intp]) -> Numbers:
    """In queue order, the distance increases whenever row + col changes parity."""
    is_even = np.zeros(walls.shape, np.bool_)
    is_even[::2, ::2] = is_even[1::2, 1::2] = True
    parity = is_even.take(cells)
    steps = np.zeros(len(cells), np.int32)
    np.cumsum(parity[1:] != parity[:-1], out=steps[1:])
    return steps


def _pocket(walls: Mask, start: Cell) -> Numbers | None:
    """The cells that a search visits, if it ends near `start` and so needs no large table."""
    if walls.size < _POCKET_WORTH:
        return None
    top, left = (max(0, at - _POCKET) for at in start)
    near = walls[top : start[0] + _POCKET + 1, left : start[1] + _POCKET + 1]
    ((cells, steps),) = search_from(near, [(start[0] - top, start[1] - left)])
    if steps[-1] >= _POCKET:
        return None
    rows, cols = np.divmod(cells.astype(np.int32), near.shape[1])
    pocket: Numbers = (rows + top) * np.int32(walls.shape[1]) + cols + left
    return pocket


def shortest_path(walls: Mask, distances: Numbers, start: Cell) -> Numbers:
    """The indices, in reading order, of the cells from a reachable `start` down to the target."""
    is_short = distances[start] * _CELLS_A_STEP < distances.size
    return (_walk if is_short else _follow)(walls, distances, start)


def _walk(walls: Mask, distances: Numbers, start: Cell) -> Numbers:
    """Cell by cell, to the first side that is nearer."""
    cols, size = distances.shape[1], distances.size
    steps, is_wall = distances.ravel().data, walls.ravel().data
    path = [start[0] * cols + start[1]]
    for here in path:
        nearer, col = steps[here] - 1, here % cols
        for there in (here - cols, here - (col > 0), here + (col < cols - 1), here + cols):
            if 0 <= there < size and steps[there] == nearer and not is_wall[there]:
                path.append(there)
                break
    return np.array(path, np.int32)


def _follow(walls: Mask, distances: Numbers, start: Cell) -> Numbers:
    """The same path, but faster for a long one: find every cell's next step at once."""
    cols = distances.shape[1]
    padded = np.pad(distances - walls * np.int32(2), 1, constant_values=-2)
    nearer = distances - 1
    step = np.zeros_like(distances)
    sides = zip(labels_beside(padded), (-cols, -1, 1, cols), strict=True)
    for side, offset in reversed(list(sides)):  # the last write wins
        step[side == nearer] = offset
    following = np.arange(step.size, dtype=np.int32)
    following += step.ravel()
    return queue_order(following[:, None], start[0] * cols + start[1])


def _steps(walls: Mask) -> Numbers:
    """For each cell, the four cells that a step leads to. A blocked step stays where it is."""
    offsets = np.array([-walls.shape[1], -1, 1, walls.shape[1]], np.int32)
    here = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
    is_open = np.pad(~walls, 1)
    steps = np.empty((*walls.shape, 4), np.int32)
    for rows in bands(*walls.shape):
        for side, can_step in enumerate(labels_beside(is_open[rows.start : rows.stop + 2])):
            np.add(here[rows], can_step * offsets[side], out=steps[rows, :, side])
    return steps.reshape(-1, 4)


def queue_order(steps: Numbers, start: int) -> Numbers:
    """The cells that `start` leads to, in the order that a queue visits them."""
    # SciPy is several times faster where the queue stays short, as in a maze. It is imported here
    # because break needs no graph, and a browser has no SciPy.
    try:
        from scipy.sparse import csgraph, csr_array
    except ImportError:
        return _queue_order_without_scipy(steps, start)

    cells, ways = steps.shape
    weights = np.broadcast_to(1.0, steps.size)  # never read, so they need take no memory
    starts = np.arange(0, steps.size + 1, ways, dtype=np.int32)
    graph = csr_array((weights, steps.ravel(), starts), shape=(cells, cells))
    return csgraph.breadth_first_order(graph, start, return_predecessors=False)


def _queue_order_without_scipy(steps: Numbers, start: int) -> Numbers:
    """A long queue is taken all at once by NumPy, and a short one a cell at a time."""
    cells, ways = steps.shape
    order, first_turn = np.empty(cells, np.int32), np.empty(cells, np.int32)
    unseen = np.ones(cells, np.bool_)
    order[0], unseen[start] = start, False
    queue, is_unseen, table = order.data, unseen.data, steps.ravel().data  # quicker to index
    head, tail = 0, 1
    while head < tail:
        if tail - head < _CELLS_A_STEP:
            at, head = queue[head] * ways, head + 1
            for there in table[at : at + ways]:
                if is_unseen[there]:
                    queue[tail], is_unseen[there] = there, False
                    tail += 1
            continue
        found = steps.take(order[head:tail], axis=0).ravel()
        found = found[unseen.take(found)]
        turns = np.arange(len(found), dtype=np.int32)
        first_turn[found[::-1]] = turns[::-1]  # the last write wins
        found = found[first_turn.take(found) == turns]
        head, tail = tail, tail + len(found)
        order[head:tail], unseen[found] = found, False
    return order[:tail]
