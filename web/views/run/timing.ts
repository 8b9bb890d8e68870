// Times one call of a function, eagerly and as a graph.
import type { Trace } from "tracelab";
import { callText } from "../../session/result.js";
import type { Setup } from "../../session/setup.js";
import type { Subject } from "../../session/subjects.js";
import { argumentLike, argumentList, hasShape } from "../simulator/arguments.js";

/** In microseconds for each call. */
export interface Timing {
  readonly call: string;
  readonly eager: number;
  readonly graph: number;
}

export interface Trial {
  readonly call: string;
  /** Python that prints the two times on its last line. */
  readonly source: string;
}

/** Undefined unless each of the trace's parameters is a tensor, a variable or a plain value. */
function argumentsLike(parameters: readonly string[], trace: Trace): string | undefined {
  const typeOf = (name: string) => trace.parameters.find((each) => each.name === name)?.type;
  const given = parameters.map((name) => argumentLike(name, typeOf(name)));
  const isKnown = (name: string, at: number) =>
    hasShape(given[at]?.kind ?? "omitted") || typeOf(name)?.startsWith("Literal[");
  return parameters.every(isKnown) ? argumentList(parameters, given) : undefined;
}

/** With arguments that fit the trace, or else those of the simulator's last call. */
export function trialFor(setup: Setup, { callable }: Subject, trace: Trace): Trial | undefined {
  if (!callable) return undefined;
  const target = callable.expression;
  const given =
    argumentsLike(callable.parameters, trace) ??
    setup.calls.findLast((call) => call.target === target)?.arguments;
  if (given === undefined) return undefined;
  const source = `
def time_both_ways(function):
    from time import perf_counter

    def time_one_way(eagerly, args, kwargs):
        tf.config.run_functions_eagerly(eagerly)
        start, calls = perf_counter(), 0
        while perf_counter() - start < 0.02:
            function(*args, **kwargs)
            calls += 1
        return (perf_counter() - start) / calls * 1e6

    def best_times(*args, **kwargs):
        rounds, start = [], perf_counter()
        while len(rounds) < 2 or (len(rounds) < 6 and perf_counter() - start < 1):
            rounds.append([time_one_way(eagerly, args, kwargs) for eagerly in (True, False)])
        return map(min, zip(*rounds))

    return best_times

print("\\n", *time_both_ways(${target})(${given}))`;
  return { call: callText({ target, arguments: given }), source };
}

export function readTiming({ call }: Trial, output: string): Timing {
  const [eager = Number.NaN, graph = Number.NaN] = output.trim().split(/\s+/).slice(-2).map(Number);
  return { call, eager, graph };
}
