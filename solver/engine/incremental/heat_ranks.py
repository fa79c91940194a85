"""A ranked heat scale that follows small edits, so that they recolour few cells."""

import numpy as np

from solver.core.grid import Numbers
from solver.engine.incremental.break_counts import Shift
from solver.render.heat import HeatScale

DRIFT = 2  # levels, of 240, that a number may be off by: too little to see


def follow_edit(
    scale: HeatScale, times: Numbers, shift: Shift, before: Numbers, after: Numbers, baseline: int
) -> tuple[HeatScale, Numbers, bool]:
    """The scale and its counts once a window's numbers have gone from `before` to `after`.

    Also returns whether every cell outside the window keeps its colour.
    """
    gone = np.bincount(np.searchsorted(scale.steps, before[before > 0]), minlength=len(times))
    stays = times > gone
    outside = scale.steps[stays] + (scale.steps[stays] > shift.above) * np.int32(shift.by)
    steps = np.union1d(outside, after[after > 0])
    kept = np.searchsorted(steps, outside)
    new_times = np.bincount(np.searchsorted(steps, after[after > 0]), minlength=len(steps))
    new_times[kept] += (times - gone)[stays]

    exact = HeatScale.over(scale.heat, steps, baseline)
    levels = exact.step_levels.copy()
    levels[kept] = scale.step_levels[stays]
    # A new number's level must not put it out of order with those that are kept.
    floor = np.zeros_like(levels)
    floor[kept] = levels[kept]
    ceiling = np.full_like(levels, 255)
    ceiling[kept] = levels[kept]
    levels = levels.clip(np.maximum.accumulate(floor), np.minimum.accumulate(ceiling[::-1])[::-1])
    drift = np.abs(levels.astype(int) - exact.step_levels)
    if not scale.heat.low_is_best and np.all(drift <= DRIFT):
        return HeatScale(scale.heat, steps, levels), new_times.astype(np.int32), True
    return exact, new_times.astype(np.int32), False
