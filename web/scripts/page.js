// The page's own elements.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Changes only the lines that differ, since a screen reader says each line that is written.
 * @param {string} id
 * @param {string[]} lines
 */
export function writeLines(id, lines) {
  const box = element(id);
  lines.forEach((line, at) => {
    const row = box.children[at] ?? box.appendChild(document.createElement("div"));
    if (row.textContent !== `${line} `) row.textContent = `${line} `;
  });
  while (box.children.length > lines.length) box.lastElementChild?.remove();
}
