// What `scripts/web` writes of the files that are fetched apart from the scripts.
export const VERSION: string;
/** By the game's name for each: its address within the site, and its bytes. */
export const FILES: Record<string, [address: string, bytes: number]>;
/** The files that a place needs on `low`. */
export const SMALL_FILES: string[];
