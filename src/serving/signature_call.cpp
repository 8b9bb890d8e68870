#include <algorithm>

#include "base/error.h"
#include "formats/data_types.h"
#include "formats/tensor_proto.h"
#include "serving/session.h"

namespace tracelab::serving {
namespace {

std::vector<std::string> tensor_names(const std::vector<TensorInfo>& infos) {
  std::vector<std::string> names;
  for (const TensorInfo& info : infos) {
    if (info.name.empty()) unsupported("sparse and ragged tensors, such as '", info.key, "'");
    names.push_back(info.name);
  }
  return names;
}

std::string described_input(const TensorInfo& info) {
  const auto dtype = formats::find_dtype(info.data_type);
  return concat("'", info.key, "' (",
                dtype ? concat(name_of(*dtype)) : formats::data_type_name(info.data_type),
                ", shape ", to_string(info.shape), ")");
}

[[noreturn]] void reject_key(const Signature& signature, std::string_view fault,
                             std::string_view key) {
  fail(ErrorKind::InvalidArgument, "The signature '", signature.name, "' ", fault, " '", key,
       "'. It takes ",
       signature.inputs.empty() ? "none" : join(signature.inputs, ", ", described_input), ".");
}

}  // namespace

Request request_of(const Signature& signature) {
  return {.feeds = tensor_names(signature.inputs), .fetches = tensor_names(signature.outputs)};
}

Call call_of(const Signature& signature, const NamedTensors& inputs) {
  Call call{.request = request_of(signature)};
  for (const auto& [key, value] : inputs) {
    if (!std::ranges::binary_search(signature.inputs, key, {}, &TensorInfo::key)) {
      reject_key(signature, "has no input", key);
    }
  }
  call.request.feeds.clear();
  for (const TensorInfo& info : signature.inputs) {
    const auto given = inputs.find(info.key);
    if (given == inputs.end() && info.default_value == nullptr) {
      if (info.is_optional) continue;
      reject_key(signature, "needs a value for", info.key);
    }
    call.request.feeds.push_back(info.name);
    call.keys.push_back(info.key);
    call.values.push_back(given != inputs.end() ? given->second
                                                : formats::read_tensor(*info.default_value));
  }
  return call;
}

}  // namespace tracelab::serving
