// The mip levels of the set's textures, which go to the graphics device without entering the game's memory.

import { fetchShipped } from "./shipped.js";

/**
 * As `mip_sizes` in `platform/texture.rs`.
 * @param {number} width
 * @param {number} height
 * @returns {number[][]}
 */
function sizes(width, height) {
  return [[width, height], ...(Math.min(width, height) < 2 ? [] : sizes(width >> 1, height >> 1))];
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes of every level, the largest first
 * @param {number} width
 * @param {number} height
 * @returns {ImageData[]}
 */
export function splitLevels(bytes, width, height) {
  let start = bytes.byteOffset;
  return sizes(width, height).map(([across, down]) => {
    const level = new Uint8ClampedArray(bytes.buffer, start, 4 * across * down);
    start += level.length;
    return new ImageData(level, across, down);
  });
}

/**
 * @param {string} name of a JPEG
 * @returns {Promise<ImageBitmap[]>}
 */
export async function decodeLevels(name) {
  const levels = [await createImageBitmap(new Blob([await fetchShipped(name)]), { colorSpaceConversion: "none" })];
  for (const [resizeWidth, resizeHeight] of sizes(levels[0].width, levels[0].height).slice(1)) {
    levels.push(await createImageBitmap(levels[levels.length - 1], { resizeWidth, resizeHeight }));
  }
  return levels;
}

/**
 * The collector of garbage would take its time.
 * @param {ImageBitmap | ImageData} level
 */
export function release(level) {
  if (level instanceof ImageBitmap) level.close();
  else if (level.data.length > 0) structuredClone(null, { transfer: [level.data.buffer] });
}
