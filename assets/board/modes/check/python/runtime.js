// Gets the sandbox's code from the server, and Python's files from the server or the CDN.

/**
 * @typedef {object} Kit
 * @property {string | null} local where the server's copy of the runtime is, if it has one
 * @property {string} cdn
 * @property {Record<string, string>} files the checksum of each, by name
 * @property {string} frame
 * @property {string} worker
 * @property {Record<string, string>} harness
 */

/** Python could not be loaded or started. */
export class RuntimeFailure extends Error {}

/**
 * @param {URL} address
 * @param {RequestInit} [options]
 */
async function get(address, options) {
  const response = await fetch(address, options).catch(() => null);
  if (response?.ok) return response;
  const fault = options?.integrity ? "no answer, or a wrong checksum" : "no answer";
  throw new RuntimeFailure(`${address.host}: ${response?.status ?? fault}`);
}

/**
 * @param {URL} address of the route `runner/kit`
 * @returns {Promise<Kit>}
 */
export async function fetchKit(address) {
  const kit = await (await get(address)).json();
  return { ...kit, local: kit.local && new URL(kit.local, address).href };
}

/**
 * With no local copy this calls the CDN, so the user must have asked for that.
 * @param {Kit} kit
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function fetchRuntime(kit) {
  const files = Object.entries(kit.files).map(async ([name, integrity]) => {
    /** @type {RequestInit} */
    const options = kit.local
      ? {}
      : { integrity, credentials: "omit", referrerPolicy: "no-referrer" };
    const response = await get(new URL(name, kit.local ?? kit.cdn), options);
    return [name, await response.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}
