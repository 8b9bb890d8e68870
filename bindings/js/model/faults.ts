import { ModelError } from "../exports.js";

export const invalid = (message: string, fix = ""): ModelError =>
  new ModelError({ kind: "exception", type: "InvalidArgumentError", message, fix });

export const notFound = (message: string): ModelError =>
  new ModelError({ kind: "exception", type: "NotFoundError", message, fix: "" });

export const stopped = (): ModelError =>
  new ModelError({ kind: "stopped", type: "", message: "The run was stopped", fix: "" });

export const listOf = (choices: readonly string[]): string =>
  choices.map((choice) => `'${choice}'`).join(", ") || "none";
