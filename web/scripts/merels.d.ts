// What wasm-bindgen writes beside these scripts for the game.
export default function start(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
