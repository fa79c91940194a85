"""The spacing of a picture's cells, from where its brightness changes.

Changes between neighbouring pixel columns, summed down the picture, peak at the cells' borders.
Evenly spaced grid lines are fitted to the peaks: single edges where cells touch, or pairs of edges
where a line or a thin wall stands between them. A fit scores by how unlikely its hits would be by
chance, so the widest spacing that fits wins, and a title bar or a caption is only a few misses.
"""

import math
from collections.abc import Iterator
from itertools import product
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.core.grid import Window
from solver.formats.pictures.picture import Pixels

Floats: TypeAlias = NDArray[np.float64]

_SAMPLED_PIXELS = 1 << 21  # for each direction
_NOISE = 10  # a smaller change of brightness is not counted
_LEAST_PITCH = 1.95
_MOST_STRETCH = 4
_SLACKS = (0.3, 0.6, 1.2, 2.4, 4.8)  # how far from its grid line a peak may be, in pixels
_BINS_A_PIXEL = 6
_BY_SCORE = attrgetter("score")
_ON_GRID = 0.88  # the share of a map's peaks that a spacing is expected to hit


class Peaks(NamedTuple):
    at: Floats
    strength: Floats
    weight: Floats  # from 0 to 1


class Spacing(NamedTuple):
    """Evenly spaced borders along one direction, in pixels."""

    pitch: float
    start: float  # of any one border
    line: float = 0.0  # a border's own width
    slack: float = 0.5
    score: float = 0.0

    def hits(self, at: Floats) -> NDArray[np.bool_]:
        phase = (at - self.start + self.slack + 0.25) % self.pitch
        return phase <= self.line + 2 * self.slack + 0.5


def find_peaks(greys: Pixels, part: Window, run: int = 2) -> tuple[Peaks, Peaks]:
    """Where the brightness changes in this part: from top to bottom, and from left to right.

    A change counts only along a straight edge `run` pixels long.
    """
    return _peaks(greys[part].T, part[0].start, run), _peaks(greys[part], part[1].start, run)


def _peaks(greys: Pixels, left: int, run: int) -> Peaks:
    height, width = greys.shape
    tops = np.unique(
        np.linspace(0, max(0, height - run), _SAMPLED_PIXELS // width + 1).astype(np.intp)
    )
    downs = {min(height - 1, each) for each in (0, (run - 1) // 2, run - 1)}
    changes = [np.diff(greys[tops + down].astype(np.int16)) for down in downs]
    places, strengths = [], []
    for sign in (1, -1):  # apart, or the two sides of a thin line would be one peak
        straight = np.minimum.reduce([sign * each for each in changes])
        sums = np.pad(np.maximum(straight - _NOISE, 0).sum(axis=0, dtype=np.float64), 1)
        before, here, after = sums[:-2], sums[1:-1], sums[2:]
        at = np.flatnonzero((here > before) & (here >= after))
        strength = before[at] + here[at] + after[at]
        places.append(left + at + 1 + (after[at] - before[at]) / strength)
        strengths.append(strength)
    return _merged(np.concatenate(places), np.concatenate(strengths))


def _merged(at: Floats, strength: Floats) -> Peaks:
    """One peak for each border, without the echoes that JPEG leaves beside it."""
    if not len(at):
        return Peaks(at, strength, strength)
    order = np.argsort(at)
    at, strength = at[order], strength[order]
    border = np.cumsum(np.diff(at, prepend=at[0]) > 0.7)
    total = np.bincount(border, strength).astype(np.float64)
    at = np.bincount(border, at * strength) / total
    is_own = np.ones(len(at), np.bool_)
    for step in (1, 2, 3):
        is_near = at[step:] - at[:-step] < 5
        is_own[step:] &= ~is_near | (total[step:] > 0.12 * total[:-step])
        is_own[:-step] &= ~is_near | (total[:-step] > 0.12 * total[step:])
    at, total = at[is_own], total[is_own]
    ranked = np.sort(total)
    usual = ranked[np.searchsorted(np.cumsum(ranked), 0.4 * ranked.sum())]
    return Peaks(at, total, np.minimum(1, 2.5 * total / usual))


def fit_spacings(
    found: tuple[Peaks, Peaks], shape: tuple[int, ...]
) -> list[tuple[Spacing, Spacing]]:
    """The best spacings for rows and columns: a pair with single edges, and one with double."""
    if min(len(peaks.at) for peaks in found) < 2:
        return []
    axes = [_with_ends(peaks, size) for peaks, size in zip(found, shape, strict=True)]
    own = [_pitches(peaks) for peaks in axes]
    fitted = []
    for peaks, mine, other in zip(axes, own, own[::-1], strict=True):
        tried = (spacing for pitch in {*mine, *other[:8]} for spacing in _spacings(peaks, pitch))
        fitted.append(sorted(tried, key=_BY_SCORE, reverse=True))
    best = []
    for is_double in (False, True):
        rows, cols = ([each for each in axis if bool(each.line) == is_double] for axis in fitted)
        if rows and cols:
            best.append(max(product(rows[:12], cols[:12]), key=joint_score))
    # Double edges are tried first if they are nearly as good: their result is checked more.
    best.sort(key=lambda pair: -joint_score(pair) - 6 * bool(pair[0].line))
    # A frame or a few labels may tip the score towards a half or a third of the true pitch.
    wider = [
        [spacing for spacing in spacings if spacing.pitch > 1.5 * first.pitch][:1]
        for spacings, first in zip(fitted, best[0] if best else (), strict=False)
    ]
    return [*best, (wider[0][0], wider[1][0])] if wider and all(wider) else best


def joint_score(spacings: tuple[Spacing, Spacing]) -> float:
    """Cells are most often square, and seldom much stretched."""
    stretch = abs(math.log(spacings[0].pitch / spacings[1].pitch))
    if stretch > math.log(_MOST_STRETCH):
        return -math.inf
    return spacings[0].score + spacings[1].score + (3 if stretch < 0.03 else -4 * stretch)


def _with_ends(peaks: Peaks, size: int) -> Peaks:
    """Without a margin, the picture's own ends are borders too."""
    at, weight = np.r_[0, peaks.at, size], np.r_[0.6, peaks.weight, 0.6]
    return Peaks(at, weight, weight)


def _pitches(peaks: Peaks) -> list[float]:
    """Those worth trying: the strongest periods of the peaks, and their multiples."""
    span = peaks.at[-1]
    length = 1 << min(21, math.ceil(math.log2(span * 4 * 32)))
    train = np.bincount(np.round(peaks.at * 4).astype(np.intp), peaks.weight)
    power = np.abs(np.fft.rfft(train, length))[: int(length / 4 / _LEAST_PITCH) + 2]
    tops = 1 + np.flatnonzero((power[1:-1] > power[:-2]) & (power[1:-1] >= power[2:]))
    tops = tops[tops * span > 1.9 * length / 4]
    strongest = tops[np.argsort(-power[tops])[:6]]
    # Of the harmonics of a wide pitch the first is wanted, and it may not be the strongest.
    lowest = tops[power[tops] > 0.6 * power[tops].max(initial=0)][:4]
    widest = min(span / 1.9, 16 * span / peaks.weight.sum())
    found: dict[int, float] = {}
    for times, top in product(range(1, 17), [*lowest, *strongest]):
        if (pitch := times * length / 4 / top) <= widest or times == 1:
            found.setdefault(round(4 * span * math.log(pitch)), float(pitch))
    return list(found.values())


def _spacings(peaks: Peaks, pitch: float) -> Iterator[Spacing]:
    """The best spacing with single edges at this pitch, and the best with double edges."""
    bins = round(pitch * _BINS_A_PIXEL)
    phases = (peaks.at % pitch / pitch * bins).astype(np.intp) % bins
    folded = np.bincount(phases, peaks.weight, bins)
    running = np.cumsum(np.r_[0, folded, folded])
    total = float(running[bins])
    singles, doubles = [], []
    for slack in (each for each in _SLACKS if each < 0.3 * pitch):
        window = round(2 * slack * _BINS_A_PIXEL)
        caught = running[window : window + bins] - running[:bins]
        first = int(caught.argmax())
        start = _middle(folded, first, window) * pitch / bins
        chance = 2 * max(slack, 0.5) / pitch  # a sharp picture has borders at whole pixels only
        singles.append(Spacing(pitch, start, 0, slack, _score(caught[first], total, chance, 1)))
        apart = (np.arange(bins) - first) % bins
        others = np.where((apart >= window) & (apart <= bins - window), caught, 0)
        second = int(others.argmax())
        if others[second] > 0.25 * caught[first] and chance < 0.3:
            other = _middle(folded, second, window) * pitch / bins
            line, begin = min(((other - start) % pitch, start), ((start - other) % pitch, other))
            score = _score(caught[first] + others[second], total, chance, 2)
            if line < 0.47 * pitch:
                doubles.append(Spacing(pitch, begin, line, slack, score))
    for spacings in filter(None, (singles, doubles)):
        yield max(spacings, key=_BY_SCORE)


def _middle(folded: NDArray[np.generic], first: int, window: int) -> float:
    bins = np.arange(first, first + window)
    weights = folded.take(bins, mode="wrap").astype(np.float64)
    return float(bins @ weights / weights.sum()) + 0.5


def _score(hit: float, total: float, chance: float, edges: int) -> float:
    """The log of the odds against chance. The pitch and each edge can be set to hit one peak."""
    odds = hit * math.log(_ON_GRID / (edges * chance))
    odds += (total - hit) * math.log((1 - _ON_GRID) / (1 - edges * chance))
    return float(odds + (1 + edges) * math.log(chance))
