// From numbers to places along an axis, with round ticks.

/** @typedef {{ share: (value: number) => number, ticks: number[] }} Scale `share` is from 0 to 1 */

const MOST_TICKS = 6;

/** @param {number} low @param {number} high @param {number} finest step @returns {Scale} */
export function linearScale(low, high, finest = 0) {
  const least = Math.max(finest, (high - low) / (MOST_TICKS - 1));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((lead) => lead * power >= least * 0.999) ?? 10);
  const [first, last] = [Math.ceil(low / step), Math.floor(high / step + 1e-9)];
  return {
    share: (value) => (value - low) / (high - low),
    ticks: Array.from({ length: last - first + 1 }, (_, i) =>
      Number(((first + i) * step).toPrecision(12)),
    ),
  };
}

/** A value under `low` stands at the axis. @param {number} low @param {number} high @returns {Scale} */
export function logScale(low, high) {
  const powers = Math.floor(Math.log10(high)) + 1;
  const leads = high > 64 ? [1] : [1, 2, 5];
  const ticks = Array.from({ length: powers }, (_, power) =>
    leads.map((lead) => lead * 10 ** power),
  )
    .filter((_, power) => powers <= MOST_TICKS || power % 2 === 0)
    .flat();
  return {
    share: (value) => Math.log(Math.max(value, low) / low) / Math.log(high / low),
    ticks: ticks.filter((tick) => tick >= low && tick <= high),
  };
}

/** @param {number} share */
export const percent = (share, digits = 1) => `${(share * 100).toFixed(digits)}%`;

/** A tick of a logarithmic axis, such as 500 or 10⁶. @param {number} tick */
export function short(tick) {
  const power = String(Math.round(Math.log10(tick)));
  return tick < 1000 ? String(tick) : `10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit])}`;
}
