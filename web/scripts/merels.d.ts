// What wasm-bindgen writes beside these scripts.
export default function start(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
