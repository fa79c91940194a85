// Where a wrong output came from: the write to the variable that was printed, or else the print.

const LEAST_AGREEMENT = 0.75;

/**
 * @typedef {object} Blame
 * @property {"written" | "kept" | "printed"} how "kept": the cell has its first value to the end
 * @property {number} step
 * @property {number} index of the cell
 * @property {number} [variable]
 * @property {string} [value]
 */

/**
 * @param {import("./recording.js").Recording} recording
 * @param {number[]} wrong the indices of the wrong cells, in order
 * @param {ArrayLike<number>} theirs what was printed for each cell, or the one number
 * @returns {Blame | null}
 */
export function findBlame(recording, wrong, theirs) {
  if (!wrong.length) return null;
  const isTable = theirs.length === recording.reader.trace.rows * recording.reader.trace.cols;
  return (
    (isTable && blameWrite(recording, wrong, theirs)) || blamePrint(recording, wrong[0], theirs)
  );
}

/** A program may keep the whole count, and print its last digit. @param {string} held @param {number} printed */
const gives = (held, printed) => held === String(printed) || Number(held) % 10 === printed;

/**
 * @param {import("./recording.js").Recording} recording @param {number[]} wrong
 * @param {ArrayLike<number>} theirs @returns {Blame | null}
 */
function blameWrite({ reader, last }, wrong, theirs) {
  // Each variable's last write to each cell.
  const writes = reader.variables.map(({ layer }, variable) => {
    /** @type {Map<number, Blame>} */
    const byCell = new Map();
    for (let step = 0; step <= last; step++) {
      const cells = layer.changes(step).filter(({ region }) => region < theirs.length);
      for (const { region: index, text } of cells) {
        const how = byCell.has(index) || cells.length === 1 ? "written" : "kept";
        if (text !== null) byCell.set(index, { how, step, index, variable, value: String(text) });
      }
    }
    return byCell;
  });
  // Most variables hold 0 somewhere, so zeros are evidence only where they are wrong.
  const isWrong = new Set(wrong);
  const telling = Array.from(theirs, (_, index) => index).filter(
    (i) => theirs[i] || isWrong.has(i),
  );
  const candidates = writes
    .map((byCell) => {
      const agreeing = (/** @type {number} */ index) => {
        const write = byCell.get(index);
        return write && gives(write.value ?? "", theirs[index]) ? [write] : [];
      };
      const [all, blamed] = [telling.flatMap(agreeing), wrong.flatMap(agreeing)];
      const latest = Math.max(...[...byCell.values()].map(({ step }) => step));
      const wasWritten = [...byCell.values()].some(({ how }) => how === "written");
      return { share: all.length / telling.length, blamed, latest, wasWritten };
    })
    .filter(({ share, blamed }) => share >= LEAST_AGREEMENT && blamed.length)
    // One that never changed, such as the input, must agree everywhere.
    .filter(({ share, wasWritten }) => wasWritten || share === 1)
    // On a map of one row, the print loop's `row` holds the same values, but got them all at once.
    .sort(
      (one, other) =>
        other.share - one.share ||
        Number(other.wasWritten) - Number(one.wasWritten) ||
        other.latest - one.latest,
    );
  const blamed = candidates[0]?.blamed.sort((one, other) => one.step - other.step) ?? [];
  return blamed.find(({ how }) => how === "written") ?? blamed[0] ?? null;
}

/**
 * @param {import("./recording.js").Recording} recording @param {number} index
 * @param {ArrayLike<number>} theirs @returns {Blame | null}
 */
function blamePrint({ stdout, reader, last }, index, theirs) {
  const { rows, cols, values: columns } = reader.trace;
  const [height, width] = theirs.length === 1 ? [1, 1] : [rows, cols];
  const lines = [...stdout.matchAll(/^.*\S.*$/gm)].slice(-height); // after any debug lines
  const line = lines[Math.floor(index / width)] ?? lines.at(-1);
  if (!line) return null;
  const values = [...line[0].matchAll(/\S\s+\S/.test(line[0]) ? /\S+/g : /\S/g)];
  const start = line.index + ((values[index % width] ?? values.at(-1))?.index ?? 0);
  const bytes = new TextEncoder().encode(stdout.slice(0, start)).length;
  const step = reader.array(columns.printed).findIndex((printed) => printed > bytes);
  return { how: "printed", step: step < 0 ? last : step, index };
}
