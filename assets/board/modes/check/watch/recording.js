// A recorded run: its trace, and what it printed.

import { TraceReader } from "../../../core/trace-reader.js";

/** @typedef {NonNullable<Awaited<ReturnType<typeof readRecording>>>} Recording */

/** @param {{ trace?: Protocol.Trace, stdout: string }} result of a job with `walls` */
export async function readRecording({ trace, stdout }) {
  if (!trace?.length) return null;
  const [reader, last] = [await TraceReader.load(trace), trace.length - 1];
  /** @param {number} step */
  const lineAt = (step) => Number(reader.line(Math.min(step, last)).tag);
  return { reader, stdout, last, cut: trace.cut, lineAt };
}
