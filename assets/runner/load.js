// Starts Pyodide from bytes. So it needs no network, and no content types from a file server.

const NOWHERE = "https://runtime.invalid/";

/** @param {Record<string, ArrayBuffer>} files */
// biome-ignore lint/correctness/noUnusedVariables: the script after this one calls it
async function loadRuntime(files) {
  // Pyodide refuses a classic worker, which it knows by this function.
  Object.defineProperty(self, "importScripts", { value: undefined });
  /** @param {string} name */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const { loadPyodide } = await load("pyodide.mjs");
  const { default: createPyodideModule } = await load("pyodide.asm.mjs");
  const realFetch = self.fetch;
  self.fetch = async (address) => {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(files[String(address).slice(NOWHERE.length)], { headers });
  };
  try {
    // A fixed seed gives sets of strings one order, so that a run can be repeated.
    const env = { PYTHONHASHSEED: "0" };
    return await loadPyodide({ indexURL: NOWHERE, createPyodideModule, env });
  } finally {
    self.fetch = realFetch;
  }
}
