"""Finding a picture's cells: squares, with or without grid lines, or thin-walled rooms."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solver.core.grid import MAX_SIDE, Window
from solver.formats.pictures.blocks import count_shades
from solver.formats.pictures.extent import (
    Evidence,
    find_extent,
    is_walled,
    with_outer_wall,
    without_margin,
)
from solver.formats.pictures.lattice import Cells, Lattice
from solver.formats.pictures.picture import Pixels
from solver.formats.pictures.shades import midway
from solver.formats.pictures.spacing import Comb, find_peaks, fit_combs, joint_score
from solver.formats.pictures.subject import find_subject
from solver.formats.pictures.thin_walls import has_narrow_doors, read_thin_walls

_FAINT_LINE = 16  # the least change of brightness that is a border between large rooms
_HINT, _PROOF = 8, 25  # scores: enough for cells that explain all they cover; enough in any case


def find_cells(greys: Pixels, block: int, threshold: int | None) -> Cells | None:
    """The cells of a picture that is made of squares of `block` pixels, if it shows larger ones."""
    if min(greys.shape) < 8 or max(greys.shape) < 32:
        return None
    subject, whole = find_subject(greys), (slice(0, len(greys)), slice(0, greys.shape[1]))
    unsure = None
    for part in [subject] if subject == whole else [subject, whole]:
        for cells in _fits(greys, part, subject, block, threshold):
            # A finer grid fits whatever a coarser one does, and more: that proves nothing.
            is_finer = unsure and cells.greys.size / _area(cells) > 2 * unsure.greys.size / _area(
                unsure
            )
            if cells.is_sure and not is_finer:
                return cells
            unsure = unsure or cells
    # Numbers in large cells have edges too, but shorter ones.
    run = min(greys.shape) // 12
    if run > 8 and count_shades(greys) > 2:
        for cells in _fits(greys, whole, subject, block, threshold, run):
            if not unsure or _area(cells) > _area(unsure):
                return replace(cells, is_sure=False)
    return unsure


def _fits(
    greys: Pixels, part: Window, subject: Window, block: int, threshold: int | None, run: int = 2
) -> Iterator[Cells]:
    for combs in fit_combs(find_peaks(greys, part, run), greys.shape):
        if joint_score(combs) > _HINT and min(comb.pitch for comb in combs) > 1.45 * block:
            lattice = Lattice(greys, *combs)
            cut = _cut(lattice, subject, block, threshold)
            if cut and (cells := _judged(*cut, lattice, subject, block, run)):
                yield cells.merged()


def _area(cells: Cells) -> float:
    return float(np.ptp(cells.ys) * np.ptp(cells.xs))


def divide(
    greys: Pixels, found: Cells | None, shape: tuple[int, int], threshold: int | None
) -> Cells:
    """So many rows and columns: over the cells that were found, or else the whole picture."""
    spans = (found.ys, found.xs) if found else [np.array([0.0, size]) for size in greys.shape]
    is_thin = found and found.thin_walls is not None and all(n % 2 and n > 1 for n in shape)
    combs = []
    for span, count in zip(spans, shape, strict=True):
        line = span[1] - span[0] if is_thin else 0.0
        pitch = (span[-1] - span[0] - line) / (count // 2 if is_thin else count)
        combs.append(Comb(pitch, span[0], min(line, pitch / 2), pitch / 8 if is_thin else 0))
    lattice = Lattice(greys, *combs)
    window = lattice.rows.within(*spans[0][[0, -1]]), lattice.cols.within(*spans[1][[0, -1]])
    thin = read_thin_walls(lattice, window, threshold, is_asked=True) if is_thin else None
    return thin or lattice.squares(window)


def _cut(
    lattice: Lattice, subject: Window, block: int, threshold: int | None
) -> tuple[Cells, float] | None:
    """The map on this lattice, and the share of its rooms that are not of one shade."""
    rows, cols, along, down = lattice.rows, lattice.cols, lattice.along, lattice.down
    if not 1 < min(rows.count, cols.count) <= max(rows.count, cols.count) < MAX_SIDE + 256:
        return None
    core = (
        rows.within(subject[0].start, subject[0].stop),
        cols.within(subject[1].start, subject[1].stop),
    )
    steps = along.steps[core]
    if not steps.any():
        return None
    contrast = float(np.percentile(steps[steps >= steps.max() / 4], 75))
    step = _visible_step(lattice, contrast)
    marred = along.marred(0.4 * contrast) | down.marred(0.4 * contrast).T
    seen = Evidence(along.steps > step, step < down.steps.T, marred, rows.flush, cols.flush)
    if not (window := find_extent(seen, core)):
        return None
    if cells := read_thin_walls(lattice, window, threshold):
        if has_narrow_doors(lattice, window, block):
            return None
    elif rows.comb.line and not _has_grid_lines(lattice, window, contrast):
        return None
    else:
        if np.ptp(along.rooms[window]) < _FAINT_LINE and seen.sides[window].mean() < 0.9:
            return None  # what repeats here is neither cells nor the lines of an empty grid
        dark = along.rooms < midway(along.rooms[window])
        cells = lattice.squares(with_outer_wall(dark, window))
    cells = cells.part(without_margin(cells.walls))
    if cells.thin_walls is not None:  # a frame may happen to stand where walls could
        inside = cells.part((slice(1, len(cells.ys) - 2), slice(1, len(cells.xs) - 2)))
        framed = inside.part(without_margin(inside.walls))
        cells = framed if framed.greys.size < inside.greys.size else cells
    return cells, float(marred[window].mean())


def _judged(
    cells: Cells, marred: float, lattice: Lattice, subject: Window, block: int, run: int
) -> Cells | None:
    """The cells, if they are more than a chance fit, and with how sure they are."""
    combs = lattice.rows.comb, lattice.cols.comb
    box = cells.box(lattice.greys.shape)
    peaks = find_peaks(lattice.greys, box, run)
    if min(cells.greys.shape) < 3 or not all(len(each.at) for each in peaks):
        return None
    explained = min(
        each.strength[comb.hits(each.at)].sum() / each.strength.sum()
        for each, comb in zip(peaks, combs, strict=True)
    )
    covered = min(
        (min(mine.stop, its.stop) - max(mine.start, its.start)) / (its.stop - its.start)
        for mine, its in zip(box, subject, strict=True)
    )
    score, pitch = joint_score(combs), min(comb.pitch for comb in combs)
    # Borders that fall only between blocks hit a comb more easily.
    score -= max(0, sum(float(each.weight.sum()) for each in peaks) - 4) * np.log(block)
    # Rooms of a few pixels may as well be a pattern in a map with a cell a pixel.
    if combs[0].line and pitch < 4.5 * block and block < 3 and score < 10 * _PROOF:
        return None
    is_exact = explained > 0.85 and (marred < 0.1 or run > 2) and covered > 0.8
    is_large = lattice.greys[box].size > 0.05 * lattice.greys.size and cells.greys.size > 20
    is_hinted = is_exact and is_large and score > _HINT and pitch > 4
    if count_shades(lattice.greys) < 3:  # this may well be a map with a cell a pixel
        is_tight = max(comb.slack for comb in combs) < block and explained > 0.97 and not marred
        is_hinted &= is_tight and (is_walled(cells.walls) or score > (_HINT + _PROOF) / 2)
        if not is_exact or max(comb.pitch for comb in combs) > 1.5 * pitch:
            return None
    if not (is_hinted or (score > _PROOF and explained > 0.5 and covered > 0.5)):
        return None
    # Much blank space inside is what lines of text, or several maps side by side, would give.
    is_full = min(cells.walls.any(axis=axis).mean() for axis in (0, 1)) > 0.7
    if (walls := cells.thin_walls) is not None:  # without a wall on each side, a part may be lost
        is_full &= min(side.mean() for side in (*walls[[0, -1]], *walls.T[[0, -1]])) > 0.6
        is_full &= walls[cells.rooms].mean() < 0.15  # or the lines may be only a grid's
    return replace(cells, is_sure=bool(is_exact and is_full and _are_flat(cells, lattice)))


def _are_flat(cells: Cells, lattice: Lattice) -> bool:
    """Whether squares read the same off their middles. Fine print, cut anywhere, does not."""
    if cells.thin_walls is not None or lattice.rows.comb.pitch > 12:
        return True
    walls, threshold = cells.walls, midway(cells.greys)
    changes = np.diff(walls, axis=0).sum() + np.diff(walls, axis=1).sum()
    odd = 0
    for share in (0.3, 0.7):
        ys, xs = (each[:-1] + share * np.diff(each) for each in (cells.ys, cells.xs))
        off = lattice.greys[np.ix_(lattice.rows.pixels(ys), lattice.cols.pixels(xs))]
        odd += int(((off < threshold) != walls).sum())
    return bool(odd < 0.1 * changes + 3)


def _visible_step(lattice: Lattice, contrast: float) -> float:
    """Faint grid lines count where they stand clear of noise, and of JPEG's echoes."""
    noise = np.percentile(np.ptp(lattice.along.lines[:, :, lattice.cols.samples[0]], axis=0), 60)
    is_roomy = min(lattice.rows.comb.pitch, lattice.cols.comb.pitch) > 9
    return float(min(0.3 * contrast, _FAINT_LINE + 2 * noise) if is_roomy else 0.3 * contrast)


def _has_grid_lines(lattice: Lattice, window: Window, contrast: float) -> bool:
    """Whether the borders look alike wherever the rooms on both sides do, and so say nothing."""
    odd = total = 0
    for crossing, (rows, cols) in ((lattice.along, window), (lattice.down, window[::-1])):
        rooms = crossing.rooms[rows, cols]
        dark, steps = rooms < midway(rooms), crossing.steps[rows, cols][:, 1:].astype(np.int16)
        for alike in (dark[:, 1:] & dark[:, :-1], ~dark[:, 1:] & ~dark[:, :-1]):
            if alike.any():
                apart = np.abs(steps[alike] - np.median(steps[alike]))
                odd += int(np.count_nonzero(apart > 0.6 * contrast))
                total += len(apart)
    return odd <= 0.15 * total
