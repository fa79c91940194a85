// A ZIP file, written in the browser so that saved maps can be rescued with the server gone.

/** Little-endian fields. @param {[bytes: 2 | 4, value: number][]} fields */
const binary = (...fields) =>
  Uint8Array.from(
    fields.flatMap(([bytes, value]) => [0, 8, 16, 24].slice(0, bytes).map((by) => value >>> by)),
  );

/** @param {AsyncIterable<{ name: string, date: Date, bytes: Bytes }>} files */
export async function zip(files) {
  const [entries, directory] = /** @type {Blob[][]} */ ([[], []]);
  let offset = 0;
  for await (const { name, date, bytes } of files) {
    // A gzip stream is a 10-byte header, the deflated data, its CRC-32 and its length.
    const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = await new Response(stream).blob();
    const [deflated, checksum] = [gzip.slice(10, -8), gzip.slice(-8, -4)];
    const path = new TextEncoder().encode(name);
    const year = Math.max(date.getFullYear() - 1980, 0);
    const day = (year << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
    const time = (date.getHours() << 11) | (date.getMinutes() << 5);
    const header = [
      binary([2, 20], [2, 0x800], [2, 8], [2, time], [2, day]), // version 2.0, UTF-8, deflate
      checksum,
      binary([4, deflated.size], [4, bytes.length], [2, path.length], [2, 0]),
    ];
    const entry = new Blob([binary([4, 0x04034b50]), ...header, path, deflated]);
    const position = binary([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]);
    directory.push(new Blob([binary([4, 0x02014b50], [2, 20]), ...header, position, path]));
    entries.push(entry);
    offset += entry.size;
  }
  const [count, index] = [entries.length, new Blob(directory)];
  const end = binary(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, index.size],
    [4, offset],
    [2, 0],
  );
  return new Blob([...entries, index, end]);
}
