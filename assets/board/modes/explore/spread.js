// The mean of one measure over some maps, and how far they lie from it.

/**
 * Four maps in five lie from `low` to `high`. That says nothing of a measure that is yes or no, so
 * it gets the mean's standard error on each side instead.
 * @param {number[]} values @param {boolean} isYesNo
 */
export function spread(values, isYesNo) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  if (isYesNo) {
    const error = Math.sqrt((mean * (1 - mean)) / values.length);
    return { mean, low: mean - error, high: mean + error };
  }
  const sorted = [...values].sort((one, other) => one - other);
  /** @param {number} share */
  const quantile = (share) => {
    const at = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
    return below + (above - below) * (at % 1);
  };
  return { mean, low: quantile(0.1), high: quantile(0.9) };
}
