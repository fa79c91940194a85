// The token that lets the person who started `wallbreak` run compilers. It leaves the address at
// once, so that no link holds it, and is stored apart from the user's work.

const KEY = "wallbreak-token";

/** @returns {() => string} the latest token of any tab, since a restart makes a new one */
export function keepToken() {
  let unstored = "";
  function take() {
    const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
    if (!token) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    try {
      localStorage.setItem(KEY, token);
    } catch {
      unstored = token;
    }
  }
  take();
  addEventListener("hashchange", take);
  return () => {
    try {
      return unstored || (localStorage.getItem(KEY) ?? "");
    } catch {
      return "";
    }
  };
}
