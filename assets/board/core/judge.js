// The map as judge input. The board writes it, so that it can be saved with the server gone.
// tests/data/judge-input.json holds this and solver/formats/judge.py to the same text.

/**
 * @param {Size & { walls: Uint8Array, marks: Protocol.Marks }} map
 * @param {Pick<Protocol.ProblemData, "wall" | "open" | "target" | "inputSeparator" | "square">} problem
 */
export function writeInput({ rows, cols, walls, marks }, problem) {
  const separator = problem.inputSeparator;
  const sizeLine = new TextEncoder().encode(
    problem.square && rows === cols ? `${rows}\n` : `${rows} ${cols}\n`,
  );
  const pitch = 1 + separator.length;
  const width = cols * pitch + 1 - separator.length;
  const bytes = new Uint8Array(sizeLine.length + rows * width);
  /** @param {number} row @param {number} col */
  const place = (row, col) => sizeLine.length + row * width + col * pitch;
  const symbols = [problem.open.charCodeAt(0), problem.wall.charCodeAt(0)];
  bytes.fill(separator.charCodeAt(0)).set(sizeLine);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bytes[place(row, col)] = symbols[walls[row * cols + col]];
    bytes[place(row + 1, 0) - 1] = "\n".charCodeAt(0);
  }
  if (problem.target && marks.target) bytes[place(...marks.target)] = problem.target.charCodeAt(0);
  return bytes;
}

/**
 * The named problem, unless its input needs a target that the map lacks. Then the first that needs none.
 * @param {Protocol.ProblemData[]} problems @param {string} name @param {Protocol.Marks} marks
 */
export function inputProblem(problems, name, marks) {
  const possible = problems.filter(({ target }) => !target || marks.target);
  return possible.find((problem) => problem.name === name) ?? possible[0];
}
