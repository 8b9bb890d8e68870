#include "graph_merging.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/error.h"
#include "formats/message_types.h"

namespace tracelab::c_api {
namespace {

using formats::Field;
using formats::Message;

// Parsed messages nest only so deeply.
Message copy_of(const Message& message, std::string_view prefix = {}) {
  const bool is_node = &message.type() == &formats::kNodeDefType;
  std::vector<Field> fields;
  for (const Field& field : message.fields()) {
    Field& copy = fields.emplace_back(field.type, field.integer, field.real, field.text,
                                      copy_of(field.message));
    if (is_node && (field.type->name == "name" || field.type->name == "input")) {
      copy.text.insert(copy.text.starts_with('^') ? 1 : 0, prefix);
    }
  }
  return {message.type(), std::move(fields)};
}

void merge_libraries(Message& merged, const Message& first, const Message& second) {
  std::unordered_map<std::string_view, const Message*> known;
  for (const Message* graph : {&first, &second}) {
    for (const Field& function : graph->message("library").values("function")) {
      const std::string_view name = function.message.message("signature").text("name");
      const auto [entry, is_new] = known.emplace(name, &function.message);
      if (is_new) {
        merged.add_message("function") = copy_of(function.message);
      } else if (to_text(*entry->second) != to_text(function.message)) {
        fail(ErrorKind::InvalidArgument, "The graph would have two functions called '", name, "'.");
      }
    }
  }
}

}  // namespace

Message merge_graphs(const Message& first, const Message& second, std::string_view prefix) {
  const std::string scope = concat(prefix, prefix.empty() || prefix.ends_with('/') ? "" : "/");
  Message merged{formats::kGraphDefType};
  for (const Field& node : first.values("node")) merged.add_message("node") = copy_of(node.message);
  for (const Field& node : second.values("node")) {
    merged.add_message("node") = copy_of(node.message, scope);
  }
  merge_libraries(merged.add_message("library"), first, second);
  // An old graph's scalars may be unknown shapes, so the older version must stand.
  std::int64_t producer = second.message("versions").integer("producer");
  if (first.has("node"))
    producer = std::min(producer, first.message("versions").integer("producer"));
  merged.add_message("versions").add_integer("producer", producer);
  return merged;
}

}  // namespace tracelab::c_api
