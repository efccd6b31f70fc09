// The desktop's engine, on the tables that `scripts/web` has solved, to compare the browser with.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";

const ROOT = new URL("../../", import.meta.url);

export const TABLES = process.env.MERELS_DB ?? `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/merels/tables`;

const rows = readFileSync(new URL("tests/data/positions.tsv", ROOT), "utf8").trim().split("\n").slice(1);
export const SHARED_POSITIONS = rows.map((row) => row.split("\t")[0]);

const built = execFileSync(
  "cargo",
  "build -q --profile quick --locked --no-default-features --bin merels-engine --message-format json".split(" "),
  { cwd: ROOT, maxBuffer: Infinity },
);
const program = String(built).trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);

export function engine(args, input) {
  return execFileSync(program, args, { input }).toString();
}

/** Each move's value, and its distance if that is asked for. */
export function probe(position, withDistance) {
  const lines = engine(["probe", position, "--db", TABLES, ...(withDistance ? ["--distance"] : [])]).trim().split("\n");
  const words = lines.slice(1).map((line) => line.split(" "));
  return new Map(words.map(([move, value, distance]) => [move, { value, distance: distance && Number(distance) }]));
}
