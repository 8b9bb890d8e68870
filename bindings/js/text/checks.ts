// What `tracelab check` and `tracelab/testing` both ask of a report.
import type { Report, TracedFunction } from "../report.js";

export const tracesOf = (report: Report, { id }: TracedFunction) =>
  report.traces.filter((trace) => trace.function === id);

/** A method is named with its class, `Model.step`, but its own name will do. */
export const isNamed = ({ name }: TracedFunction, wanted: string) =>
  name === wanted || name.endsWith(`.${wanted}`);
