# Each layer with those that it builds on. A source may include only what its layer reaches here.
tracelab_layer(base)
tracelab_layer(report base)
tracelab_layer(files base)
tracelab_layer(tensor base)
tracelab_layer(kernels tensor)
tracelab_layer(graph tensor report)
tracelab_layer(ops graph kernels)
tracelab_layer(optimize ops)
tracelab_layer(execute ops)
tracelab_layer(trace optimize execute)
tracelab_layer(autodiff trace)
tracelab_layer(blocks autodiff)
tracelab_layer(formats ops)
tracelab_layer(serving formats optimize execute)
tracelab_layer(python base)
tracelab_layer(autograph python)
tracelab_layer(library files blocks serving autograph)
tracelab_layer(engine library)

tracelab_layer_uses(kernels tracelab_xtensor)
tracelab_layer_uses(formats tracelab_on_demand)
tracelab_layer_uses(serving tracelab_on_demand)
tracelab_layer_embeds_python(library)

# Only the innermost loops repay -O3's larger code.
tracelab_layer_is_hot(kernels -Os)
tracelab_sources_are_hot(graph -Os attr context graph)
tracelab_sources_are_hot(trace -Os concrete_function graph_builder runtime)
tracelab_sources_are_hot(tensor -Os shape spec tensor)
tracelab_sources_are_hot(kernels -O3
                         binary_rows broadcast_reader cast direct_product elementwise float_folds matrix_view philox
                         softmax_rows strided tiles unary_rows)
tracelab_sources_are_hot(python -O2 vm/calls vm/execute vm/machine vm/plain_instructions)
