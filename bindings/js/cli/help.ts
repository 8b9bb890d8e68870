import { BUDGET_NAMES } from "../options.js";

export const HELP = `Trace, optimize and run tf.function programs, without Python or TensorFlow.

Usage:
  tracelab run FILE.py      Run a program, then explain its traces
  tracelab graph FILE.py    Print the text GraphDef of a function's last trace
  tracelab check FILE...    Test scripts, notebooks and the Python blocks of Markdown
  tracelab model show       Show a saved model's tags and signatures, as saved_model_cli does
  tracelab model run        Run one of its signatures
  tracelab serve            Serve the playground on localhost
  tracelab --version

FILE.py may be -, for standard input.

Options of run:
  --quiet                   Print only what Python with TensorFlow would
  --json                    Print the whole report as JSON
  --compare-eager           Run again without graphs, and show the first line that differs

Options of graph:
  --function NAME           By default, the function that was traced last
  --backward                The graph of its gradient
  --optimized               The graph as it runs, rather than as it was traced
  --no-fusion               With --optimized: leave ops unfused

Options of check:
  --max-traces N            Fail if any function has more traces
  --fail-on-findings        Fail if a run falls into a pitfall

Options of run, graph and check:
  --reduce-retracing        Set reduce_retracing=True on every tf.function
  --budget NAME=VALUE       Change a limit: ${BUDGET_NAMES.join(", ")}
  --threads N               By default $TRACELAB_THREADS, else the core count
  --build threaded|single   By default $TRACELAB_BUILD, else threaded

Options of model:
  --dir PATH                A SavedModel: a folder or a zip
  --graph FILE              Or a GraphDef, binary or text
  --tag_set A,B             By default serve, or else the model's first
  --signature_def KEY       By default serving_default, or the only one
  --all, --list_ops         With show: every signature; the ops
  --outputs A:0,B:0         With run: tensors by name, in place of a signature
  --inputs 'x=a.npy;y=b.npz[NAME]'
  --input_exprs 'x=[1, 2];y=np.ones(3)'
  --input_examples 'x=[{"age": [22]}]'
  --outdir DIR              Also save the outputs as .npy; --overwrite replaces files
  --json                    Read a list of calls from standard input, and print their outputs
  --budget, --threads and --build are as above.

Options of serve:
  --port N                  By default 8000, or any free port if that is taken

Examples:
  tracelab run --reduce-retracing train.py
  tracelab run --budget seconds=600 train.py
  tracelab graph train.py --function train_step --optimized
  tracelab check --max-traces 2 docs/*.md
  tracelab model run --dir my_model --input_exprs 'x=np.ones((1, 3))'

Exit status: 1 uncaught exception, 2 usage error, 3 not supported, 4 over a budget,
5 a check or comparison failed, 70 the engine failed.
`;
