// Reads what solver/page/frame.py writes.

const TYPES = { uint8: Uint8Array, int16: Int16Array, int32: Int32Array, float64: Float64Array };

export function readFrame(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(4, start)), (_, value) => {
    if (!Array.isArray(value?.$)) return value;
    const [type, offset, length] = value.$;
    // A copy, because Streamlit's bytes are not aligned.
    const from = bytes.byteOffset + start + offset;
    return new TYPES[type](bytes.buffer.slice(from, from + length));
  });
}
