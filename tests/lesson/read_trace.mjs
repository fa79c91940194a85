// Reads traces from standard input as the page does, and prints the steps that are asked for.

import { readFileSync } from "node:fs";
import { TraceReader } from "../../assets/board/core/trace-reader.js";

async function read({ trace, steps }) {
  const reader = await TraceReader.load(trace);
  return steps.map((step) => ({
    said: reader.narration(step, "ko").map(({ text }) => text),
    tag: reader.line(step).tag ?? "",
    strips: trace.strips.map((strip) => {
      const { chips, count } = reader.chips(strip, step);
      return [chips.map(({ words, shade, lit }) => [words, shade, lit]), count];
    }),
    screens: trace.screens.map((_, index) => {
      const { shades, textAt, outlines, trails } = reader.picture(index, step);
      const texts = Array.from(shades, (_, cell) => textAt(cell));
      return [[...shades], texts, outlines.map(({ style, cell }) => [style, cell]), trails.length];
    }),
  }));
}

const cases = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(await Promise.all(cases.map(read))));
