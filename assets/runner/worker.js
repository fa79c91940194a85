// Python in a worker of the sandbox. It has no network, so the page hands it the runtime's files.
// This is a classic worker, since Chromium starts no module worker where there is no origin.

const MEMORY_LIMIT = 1 << 30;
const MEMORY_KEPT = 400 << 20; // a worker never gives memory back, so one above this is replaced
const WRITE_LIMIT = 1 << 27; // files live outside Python's memory
const WASM_PAGE = 1 << 16;
const NO_SPACE = 51; // Emscripten's ENOSPC

let memoryUsed = 0;
let written = 0;

/** Past the limit, Python raises MemoryError and the tab lives. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE;
    if (wanted > MEMORY_LIMIT) throw new RangeError("Out of memory");
    memoryUsed = wanted;
    return grow.call(this, pages);
  };
}

/** @param {any} files Emscripten's file system */
function limitWrites(files) {
  const write = files.write;
  /** @param {any[]} args the fourth is the number of bytes */
  files.write = (...args) => {
    written += args[3];
    if (written > WRITE_LIMIT) throw new files.ErrnoError(NO_SPACE);
    return write(...args);
  };
}

/**
 * @param {{files: Record<string, ArrayBuffer>, harness: Record<string, string>}} kit
 * @returns {Promise<(job: string, pulse: () => void) => string>}
 */
async function start({ files, harness }) {
  limitMemory();
  const python = await loadRuntime(files);
  const folder = `${python.runPython("import site; site.getsitepackages()[0]")}/_harness`;
  python.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(harness))
    python.FS.writeFile(`${folder}/${name}`, text);
  limitWrites(python.FS);
  // Nothing writes to this buffer, but looking at it takes Python into JavaScript now and then.
  // Only there can WebKit end a worker.
  python.setInterruptBuffer(new Int32Array(1));
  return python.runPython("import gc, _harness; gc.freeze(); _harness.handle");
}

self.onmessage = async ({ data, ports: [port] }) => {
  self.onmessage = null;
  try {
    const handle = await start(data);
    const pulse = () => port.postMessage({ type: "pulse" });
    port.onmessage = ({ data: job }) => {
      written = 0;
      try {
        const result = handle(job, pulse);
        port.postMessage({ type: "result", result, worn: memoryUsed > MEMORY_KEPT });
      } catch (error) {
        port.postMessage({ type: "broken", reason: String(error).slice(-2000) });
      }
    };
    port.postMessage({ type: "ready" });
  } catch (error) {
    port.postMessage({ type: "broken", reason: String(error) });
  }
};
