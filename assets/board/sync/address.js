// The address bar. It names the map for as long as the map is as its recipe or link made it.

const MAP_KEYS = ["kind", "rows", "cols", "density", "seed", "example", "map"];
const OUR_KEYS = [...MAP_KEYS, "v", "target", "problem", "mode", "chapter", "step", "wall", "lang"];

export function readAddress() {
  const address = Object.fromEntries(new URLSearchParams(location.search));
  const map = new URLSearchParams(location.hash.slice(1)).get("map");
  return map === null ? address : { ...address, map };
}

/** The same text for two addresses that name the same map, and null for one that names none. */
export function mapNamedBy(address) {
  if (!MAP_KEYS.some((key) => key in address)) return null;
  return JSON.stringify([...MAP_KEYS, "target"].map((key) => address[key]));
}

export function writeAddress({ map, ...values }) {
  const others = [...new URLSearchParams(location.search)].filter(
    ([key]) => !OUR_KEYS.includes(key),
  );
  const ours = Object.entries(values).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams([...ours, ...others]).toString().replaceAll("%2C", ",");
  const tail = (query && `?${query}`) + (map ? `#map=${map}` : "");
  if (tail !== location.search + location.hash) {
    history.replaceState(history.state, "", location.pathname + tail);
  }
}
