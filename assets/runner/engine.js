// The static site's engine, in a worker of its own. load.js comes before this.

/**
 * The browser's own decoder, for solver/hosts/site/worker.py. It gives nothing for a damaged file.
 * @param {{ toJs(): BlobPart }} file
 */
async function decodePicture(file) {
  /** @type {ImageBitmapOptions} */
  const options = { colorSpaceConversion: "none" }; // Pillow, too, ignores colour profiles
  const image = await createImageBitmap(new Blob([file.toJs()]), options).catch(() => null);
  if (!image) return;
  const { width, height } = image;
  return {
    width,
    height,
    close: () => image.close(),
    /** RGBA. @param {number} top @param {number} rows */
    band(top, rows) {
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true })
      );
      pen.drawImage(image, 0, -top);
      return pen.getImageData(0, 0, width, rows).data;
    },
  };
}

/**
 * @param {{ files: Record<string, ArrayBuffer>, onDemand: Record<string, string>, page: string }} parts
 */
async function startEngine({ files, onDemand, page }) {
  const python = await loadRuntime(files);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  /** @param {ArrayBuffer} zip */
  const install = (zip) => python.unpackArchive(zip, "zip", { extractDir });
  for (const name of Object.keys(files)) if (!name.includes(".")) install(files[name]);
  /** An import cannot wait for a promise. @param {string} name */
  const installOnDemand = (name) => {
    if (!Object.hasOwn(onDemand, name)) return false;
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", new URL(onDemand[name], page), false);
    request.send();
    install(request.response);
    return true;
  };
  return python.pyimport("solver.hosts.site.worker").Engine(installOnDemand, decodePicture);
}

/** @param {unknown} error */
const reportBroken = (error) => postMessage({ broken: String(error) });

self.onmessage = async ({ data }) => {
  navigator.locks?.request(data.lock, () => new Promise(() => {}));
  const engine = await startEngine(data).catch(reportBroken);
  if (!engine) return;
  self.onmessage = async ({ data: { name, body } }) => {
    try {
      const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
      const result = await engine.answer(name, bytes);
      const [reply, isFailure] = result.toJs();
      result.destroy();
      if (isFailure) postMessage({ failure: JSON.parse(new TextDecoder().decode(reply)) });
      else postMessage({ reply: reply.buffer }, [reply.buffer]);
    } catch (error) {
      reportBroken(error);
    }
  };
  postMessage({});
};
