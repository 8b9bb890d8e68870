#include "serving/node_index.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/error.h"

namespace tracelab::serving {
namespace {

constexpr std::size_t kMostListedNodes = 30;

}  // namespace

EdgeName::EdgeName(std::string_view text) : is_control{text.starts_with('^')} {
  node = text.substr(is_control ? 1 : 0);
  if (const std::size_t colon = node.rfind(':'); colon != std::string_view::npos) {
    const char* end = node.data() + node.size();
    const auto read = std::from_chars(&node[colon] + 1, end, index);
    if (read.ec != std::errc{} || read.ptr != end || index < 0) {
      fail(ErrorKind::InvalidArgument, "'", text, "' is not the name of a tensor, as 'x:0' is.");
    }
    node = node.substr(0, colon);
  }
  if (const std::size_t colon = node.find(':'); colon != std::string_view::npos) {
    argument = node.substr(colon + 1);
    node = node.substr(0, colon);
  }
}

NodeIndex::NodeIndex(std::span<const formats::Field> nodes) : nodes_{nodes} {
  for (const formats::Field& node : nodes) {
    const std::string_view name = node.message.text("name");
    if (!by_name_.emplace(name, &node.message).second) {
      fail(ErrorKind::InvalidArgument, "The graph has two nodes called '", name, "'.");
    }
  }
}

const formats::Message* NodeIndex::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

const formats::Message& NodeIndex::at(std::string_view name) const {
  if (const formats::Message* node = find(name)) return *node;
  // In a large graph, those that people name by hand are mostly at its two ends.
  std::vector<std::string_view> names;
  for (const formats::Field& node : nodes_) names.push_back(node.message.text("name"));
  if (names.size() > kMostListedNodes) {
    names.erase(names.begin() + (kMostListedNodes / 2) + 1, names.end() - (kMostListedNodes / 2));
    names[kMostListedNodes / 2] = "...";
  }
  fail(ErrorKind::NotFound, "The graph has no node '", name, "'. It has ",
       names.empty() ? "none" : join(names, ", "), ".");
}

}  // namespace tracelab::serving
