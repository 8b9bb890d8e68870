#pragma once

#include <span>

#include "graph/op_def.h"

// The ops of tf.nn.
namespace tracelab::ops {

extern const OpDef kRelu;
extern const OpDef kReluGrad;
extern const OpDef kRelu6;
extern const OpDef kRelu6Grad;
extern const OpDef kLeakyRelu;
extern const OpDef kLeakyReluGrad;
extern const OpDef kElu;
extern const OpDef kEluGrad;
extern const OpDef kSelu;
extern const OpDef kSeluGrad;
extern const OpDef kSoftplus;
extern const OpDef kSoftplusGrad;
extern const OpDef kSoftsign;
extern const OpDef kSoftsignGrad;
extern const OpDef kBiasAdd;
extern const OpDef kBiasAddGrad;
std::span<const OpDef* const> activation_ops();

extern const OpDef kSoftmax;
extern const OpDef kLogSoftmax;
extern const OpDef kSoftmaxCrossEntropyWithLogits;
extern const OpDef kSparseSoftmaxCrossEntropyWithLogits;
extern const OpDef kL2Loss;
std::span<const OpDef* const> loss_ops();

extern const OpDef kConv2D;
extern const OpDef kConv2DBackpropInput;
extern const OpDef kConv2DBackpropFilter;
std::span<const OpDef* const> convolution_ops();

extern const OpDef kMaxPool;
extern const OpDef kMaxPoolGrad;
extern const OpDef kMaxPoolGradGrad;
extern const OpDef kAvgPool;
extern const OpDef kAvgPoolGrad;
std::span<const OpDef* const> pooling_ops();

}  // namespace tracelab::ops
