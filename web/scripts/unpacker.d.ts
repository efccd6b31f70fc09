// What wasm-bindgen writes for `crates/web-unpacker`.
export default function start(from: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;
export class Unpacker {
  static begin(): Unpacker;
  push(packed: Uint8Array): Uint8Array;
  isWhole(): boolean;
}
