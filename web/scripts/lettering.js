// Draws the words that the game's own font has no letters for.

/** @type {CanvasRenderingContext2D | undefined} */
let pen;

/**
 * @param {number} size
 * @param {boolean} isBold
 * @returns {CanvasRenderingContext2D}
 */
function penOf(size, isBold) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  // Our font is small for its size.
  return Object.assign(pen, { font: `${isBold ? 600 : 400} ${0.92 * size}px serif`, fillStyle: "white" });
}

/**
 * @param {string} word
 * @param {number} size
 * @param {boolean} isBold
 * @returns {number}
 */
export function widthOfWord(word, size, isBold) {
  return penOf(size, isBold).measureText(word).width;
}

/** In times the size. A word with marks piled on it is cut off there. */
const [MOST_HEIGHT, MOST_WIDTH] = [1.5, 40];

/**
 * @param {string} word
 * @param {number} size
 * @param {boolean} isBold
 * @returns {{ size: Uint32Array, origin: Float32Array, rgba: Uint8Array }} as `Lettered` in `platform/lettering.rs`
 */
export function drawWord(word, size, isBold) {
  const box = penOf(size, isBold).measureText(word);
  /** @type {(reach: number, most: number) => number} */
  const room = (reach, most) => Math.ceil(Math.min(Math.max(reach, 0), most * size)) + 1;
  const [left, above] = [room(box.actualBoundingBoxLeft, 1), room(box.actualBoundingBoxAscent, MOST_HEIGHT)];
  const [width, height] = [left + room(box.actualBoundingBoxRight, MOST_WIDTH), above + room(box.actualBoundingBoxDescent, MOST_HEIGHT)];
  // A new size also resets the pen.
  Object.assign(penOf(size, isBold).canvas, { width, height });
  penOf(size, isBold).fillText(word, left, above);
  const rgba = new Uint8Array(penOf(size, isBold).getImageData(0, 0, width, height).data.buffer);
  return { size: Uint32Array.of(width, height), origin: Float32Array.of(left, above), rgba };
}
