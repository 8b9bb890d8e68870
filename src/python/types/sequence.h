#pragma once

// The behaviour that tuples and lists share. Python code that runs meanwhile may change a list, so
// these go by index and hold on to each item that they hand to it.

#include <cstdint>
#include <string>
#include <vector>

#include "python/object/containers.h"
#include "python/object/native.h"

namespace tracelab::python {

Value sequence_repr(Interpreter& py, const Value& self);
std::int64_t sequence_length(Interpreter& py, const Value& self);
Value sequence_item(Interpreter& py, const Value& self, const Value& key);
bool sequence_contains(Interpreter& py, const Value& self, const Value& item);
Value sequence_iterate(Interpreter& py, const Value& self);
Value sequence_binary(Interpreter& py, Binary op, const Value& left, const Value& right);
Value sequence_compare(Interpreter& py, Comparison op, const Value& self, const Value& other);

Value sequence_index(Interpreter& py, Args args);
Value sequence_count(Interpreter& py, Args args);

// The first position in [start, stop) that holds `item`, or -1.
std::int64_t find_item(Interpreter& py, const Sequence& sequence, const Value& item,
                       std::int64_t start = 0, std::int64_t stop = INT64_MAX);
void append_items(Interpreter& py, std::vector<Value>& items, std::vector<Value> more);
std::vector<Value> repeated_items(Interpreter& py, const Value& sequence, std::int64_t count);
// "1, 'a'": the items' reprs.
std::string items_repr(Interpreter& py, const std::vector<Value>& items);

// Python's stable sort. `key` may be None.
std::vector<Value> sorted_items(Interpreter& py, std::vector<Value> items, const Value& key,
                                bool reverse);

}  // namespace tracelab::python
