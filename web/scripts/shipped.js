// Files that the game fetches apart from its code: the places, and the indexes of the solutions.

/**
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchShipped(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}
