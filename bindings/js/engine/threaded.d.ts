// Emscripten generates the module itself.
import type { WasmModule } from "../wasm.js";

export default function instantiate(): Promise<WasmModule>;
