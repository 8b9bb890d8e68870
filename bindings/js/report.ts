// What happened in a run, as plain JSON. It mirrors src/report/report.h.

/** Lines count from 1, columns from 0 in code points. */
export interface Span {
  /** Which of the program's sources, in the order in which they were run. */
  readonly source: number;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface OutputPiece {
  readonly text: string;
  readonly stream: "stdout" | "stderr";
  /** Who printed: Python while no trace was running, Python while tracing, or a running graph. */
  readonly origin: "eager" | "tracing" | "graph";
  readonly span?: Span;
}

/** A `tf.function` object. A decorated method is one for each instance. */
export interface TracedFunction {
  /** Its index in `Report.functions`. */
  readonly id: number;
  readonly name: string;
  readonly span?: Span;
  /** As the Python signature has them: `x`, `*args`, `**kwargs`. */
  readonly parameters: readonly string[];
  readonly reduceRetracing: boolean;
  readonly hasInputSignature: boolean;
  readonly calls: number;
  /** What would spare it traces, found by replaying its calls; empty when nothing would. */
  readonly advice: string;
}

export type Cause =
  | "first-call"
  | "new-instance"
  | "new-function"
  | "variables-created"
  | "shape"
  | "rank"
  | "dtype"
  | "value"
  | "identity"
  | "structure";

export interface Difference {
  /** From the argument down: `batch['x']`, `pair[0]`. */
  readonly path: string;
  readonly cause: Cause;
  readonly before: string;
  readonly after: string;
}

/** Why a trace was made. */
export interface Reason {
  readonly cause: Cause;
  /** The id of the earlier trace that came closest to serving the call. */
  readonly nearest?: number;
  readonly differences: readonly Difference[];
  readonly explanation: string;
  readonly fix: string;
}

export interface Parameter {
  readonly name: string;
  /** As TensorFlow prints it: `TensorSpec(shape=(2,), dtype=tf.int32, name=None)`, `Literal[1]`. */
  readonly type: string;
}

/** An `if` or a loop that AutoGraph met during a trace, summed over the times that it did. */
export interface Statement {
  readonly keyword: "if" | "for" | "while";
  readonly span?: Span;
  /** Whether it became an If or While op. Otherwise Python ran it while tracing. */
  readonly inGraph: boolean;
  readonly pythonRuns: number;
  /** What it added to the graph that it stands in. */
  readonly opCount: number;
}

/** A line of the user's that ran during a trace. */
export interface TracedLine {
  readonly source: number;
  readonly line: number;
  /** The nodes that it made, in the graph and in its branches and loop bodies, bar placeholders. */
  readonly opCount: number;
}

export interface Trace {
  /** Its index in `Report.traces`. */
  readonly id: number;
  readonly function: number;
  /** Counts from 1 within its function. */
  readonly number: number;
  readonly parameters: readonly Parameter[];
  readonly outputType: string;
  /** Whether `reduce_retracing` made it more general than the call that caused it. */
  readonly relaxed: boolean;
  readonly timesUsed: number;
  readonly opCount: number;
  readonly reason: Reason;
  /** In the order of the source. */
  readonly statements: readonly Statement[];
  readonly lines: readonly TracedLine[];
  /** Whether a gradient was taken through it, so that it has a backward graph. */
  readonly hasBackward: boolean;
}

/** One call, or `count` alike hits from one line, in order of first occurrence. */
export interface Call {
  readonly id: number;
  readonly function: number;
  readonly trace: number;
  readonly outcome: "traced" | "hit";
  /** In brief: `x=float32(2, 3), n=5`. */
  readonly arguments: string;
  readonly span?: Span;
  readonly count: number;
}

/** A pitfall that the run really fell into. */
export interface Finding {
  readonly id: number;
  /** Stable across releases. */
  readonly code: string;
  readonly message: string;
  readonly fix: string;
  readonly span?: Span;
  readonly count: number;
}

/** Something that Tracelab did to the program and that its author should know. */
export interface Note {
  readonly message: string;
  readonly span?: Span;
}

/** One op's run, in microseconds since the program began. Thread 0 is the caller's. */
export interface TimelineEvent {
  readonly node: string;
  readonly op: string;
  readonly thread: number;
  readonly start: number;
  readonly end: number;
  /** If several ops ran as one, their types; `node` and `op` are then those of the last. */
  readonly fused?: readonly string[];
  /** Present if they ran as generated code. */
  readonly compiled?: true;
}

/** A tensor in brief. */
export interface Glimpse {
  /** `float32(2, 3)`. */
  readonly type: string;
  readonly size: number;
  /** The first few. */
  readonly elements: readonly string[];
}

export interface BlockRun {
  readonly thread: number;
  /** Going forward, the output. Going back, the derivative for each input. */
  readonly tensors: readonly Glimpse[];
}

/** A function block, as its latest runs left it. */
export interface Block {
  /** Its index in `Report.blocks`. */
  readonly id: number;
  readonly name: string;
  readonly span?: Span;
  /** The ids of the blocks that link to it, in link order. */
  readonly previous: readonly number[];
  readonly forward?: BlockRun;
  readonly backward?: BlockRun;
}

export interface Frame {
  readonly function: string;
  readonly span?: Span;
}

export interface Failure {
  /** Only an `"exception"` is something that Python with TensorFlow would do too. */
  readonly kind: "exception" | "unsupported" | "budget" | "stopped";
  /** The exception's class; empty for the other kinds. */
  readonly type: string;
  readonly message: string;
  readonly fix: string;
  readonly span?: Span;
  /** The user's frames, outermost first. */
  readonly frames: readonly Frame[];
}

export interface Report {
  readonly version: 1;
  readonly output: readonly OutputPiece[];
  readonly functions: readonly TracedFunction[];
  readonly traces: readonly Trace[];
  readonly calls: readonly Call[];
  readonly findings: readonly Finding[];
  readonly blocks: readonly Block[];
  readonly notes: readonly Note[];
  readonly timeline: readonly TimelineEvent[];
  /** How many were left out of `calls` and `timeline`, which are capped. */
  readonly callsOmitted: number;
  readonly timelineOmitted: number;
  /** What ended the latest source early, if anything did. */
  readonly failure?: Failure;
}

/** What the program printed: on one stream, or on both in order. */
export function outputText(report: Report, stream?: OutputPiece["stream"]): string {
  return report.output
    .filter((piece) => stream === undefined || piece.stream === stream)
    .map((piece) => piece.text)
    .join("");
}
