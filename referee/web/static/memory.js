// What this browser remembers: its keys and its preferences. Without storage, they last as long as the page.

const held = new Map();

export function recall(name) {
  try {
    return held.get(name) ?? localStorage.getItem(`referee.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value) {
  held.set(name, value);
  try {
    localStorage.setItem(`referee.${name}`, value);
  } catch {
    // Private browsing.
  }
}

/** Keep the key that came in the link, and take it out of the address bar, where the whole room could read it. */
export function keepKeyFromLink(name) {
  if (location.hash.length > 1) {
    remember(name, location.hash.slice(1).replace(/\W/g, ""));
    history.replaceState(null, "", location.pathname);
  }
  window.onhashchange = () => location.reload();
}
