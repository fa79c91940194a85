// The browser's stores. Any of them may be full or forbidden, and the board must go on without.

/** `area` is "sessionStorage" for this tab, or "localStorage" for all. */
export function recall(area, name) {
  try {
    return JSON.parse(window[area].getItem(`wallbreak.${name}`));
  } catch {
    return null;
  }
}

export function keep(area, name, value) {
  try {
    window[area].setItem(`wallbreak.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(area, name) {
  try {
    window[area].removeItem(`wallbreak.${name}`);
  } catch {
    // Then nothing was kept there either.
  }
}

let database = null;

/** Run `use` on the IndexedDB store of maps, and give the result of the request that it returns. */
export async function withMaps(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("wallbreak", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("maps", { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("maps", mode);
  const request = use(transaction.objectStore("maps"));
  transaction.commit(); // without waiting to hear back, which a closing tab would not
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
