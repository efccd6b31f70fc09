// What wasm-bindgen writes for `crates/web-engine`.
export default function start(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
export function adopt(path: string, bytes: Uint8Array): void;
export function answer(question: Uint8Array): Promise<void>;
