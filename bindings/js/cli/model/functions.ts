// The end of `model show --all`: the traces of the model's Python functions.
import { ProgramError, Tensor } from "../../exports.js";
import { newProgram, type OpenModel } from "./open.js";

const TITLE = "\nConcrete Functions:";

export async function functionListing(model: OpenModel): Promise<string> {
  if (!("files" in model.files)) return "";
  const binary = model.files.files.get("saved_model.pb");
  const file = binary ?? model.files.files.get("saved_model.pbtxt");
  if (typeof file !== "object") return "";
  const program = await newProgram(model);
  try {
    await program.run("from tensorflow._saving.command_line import function_listing");
    const content = new Tensor(new Uint8Array(file), [file.length]);
    const text = await program.call<string | null>("function_listing", [content, !binary]);
    return typeof text === "string" ? TITLE + text : "";
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return `${TITLE} N/A (${error.failure.message})\n`;
  }
}
