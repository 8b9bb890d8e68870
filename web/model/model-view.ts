import type { TensorInfo } from "tracelab";
import { View } from "../views/view.js";
import type { ModelSession } from "./session.js";

/** An element that draws a model's session. */
export class ModelView extends View {
  declare session: ModelSession;
}

/** As the graph's edges have it: `float32 (None, 3)`. */
export function typeText({ dtype, shape }: Omit<TensorInfo, "name">): string {
  if (!shape) return `${dtype} <unknown>`;
  const sizes = shape.map((size) => (size < 0 ? "None" : size));
  return `${dtype} (${sizes.join(", ")}${sizes.length === 1 ? "," : ""})`;
}
