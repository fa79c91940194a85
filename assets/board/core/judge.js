// The map as judge input. The board writes it, so that it can be saved with the server gone.

/** A map with no target has no input for a problem that needs one, so it is spelled as another. */
export function dialectFor(map, problems) {
  const own = problems[map.problem];
  return own.target && !map.target ? Object.values(problems).find((each) => !each.target) : own;
}

export function writeInput({ rows, cols, walls, target }, dialect) {
  const sizeLine = new TextEncoder().encode(`${rows} ${cols}\n`);
  const pitch = 1 + dialect.separator.length;
  const width = cols * pitch + 1 - dialect.separator.length;
  const bytes = new Uint8Array(sizeLine.length + rows * width);
  const place = (row, col) => sizeLine.length + row * width + col * pitch;
  const symbols = [dialect.open.charCodeAt(0), dialect.wall.charCodeAt(0)];
  bytes.fill(dialect.separator.charCodeAt(0)).set(sizeLine);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bytes[place(row, col)] = symbols[walls[row * cols + col]];
    bytes[place(row + 1, 0) - 1] = "\n".charCodeAt(0);
  }
  if (dialect.target) bytes[place(...target)] = dialect.target.charCodeAt(0);
  return bytes;
}
