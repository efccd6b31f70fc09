// Local storage. Each of these throws where the browser refuses it.

/** Before an item's name: when it was last written. */
const WRITTEN = "written:";

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function getItem(name) {
  return localStorage.getItem(name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function putItem(name, text) {
  const isNew = localStorage.getItem(name) === null;
  try {
    dateItem(name, Date.now());
    localStorage.setItem(name, text);
  } catch (refusal) {
    if (isNew) removeItem(name);
    throw refusal;
  }
}

/**
 * @param {string} name
 * @returns {number} when it was last written, in milliseconds, or 0
 */
export function dateOfItem(name) {
  return Number(localStorage.getItem(WRITTEN + name));
}

/**
 * @param {string} name
 * @param {number} milliseconds
 */
export function dateItem(name, milliseconds) {
  localStorage.setItem(WRITTEN + name, String(milliseconds));
}

/** @param {string} name */
export function removeItem(name) {
  localStorage.removeItem(name);
  localStorage.removeItem(WRITTEN + name);
}

/**
 * @param {string} prefix
 * @returns {string[]} the rest of each name, the last written first
 */
export function listItems(prefix) {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix)).sort().reverse();
  const dated = names.map((name) => ({ name, written: dateOfItem(name) }));
  return dated.sort((one, other) => other.written - one.written).map(({ name }) => name.slice(prefix.length));
}
