// Which part of an address names a map.

import { MARKS } from "../core/marks.js";

const MAP_KEYS = ["kind", "rows", "cols", "density", "seed", "fit", "example", "map"];

/** The part of an address that makes a map. @param {Address} address */
export const mapPartOf = (address) =>
  Object.fromEntries(
    Object.entries(address).filter(([key]) => ["v", ...MAP_KEYS, ...MARKS].includes(key)),
  );

/**
 * The same text for two addresses that name the same map, and null for one that names none.
 * @param {Partial<Address>} address
 */
export function mapNamedBy(address) {
  if (!MAP_KEYS.some((key) => key in address)) return null;
  return JSON.stringify([...MAP_KEYS, ...MARKS].map((key) => address[key]));
}
