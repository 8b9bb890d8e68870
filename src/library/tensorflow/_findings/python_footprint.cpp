#include "library/tensorflow/_findings/python_footprint.h"

#include <array>
#include <utility>

#include "library/tensorflow/values.h"
#include "library/tensorflow/variables.h"
#include "python/object/function.h"
#include "trace/runtime.h"

namespace tracelab::library::findings {
namespace {

const Value* stored_attribute(const Value& owner, python::Str& name) {
  if (auto* type = owner.as<python::Type>()) return type->lookup(name);
  python::Dict* own = owner.object()->attributes();
  const Value* found = own == nullptr ? nullptr : own->find(name);
  return found != nullptr ? found : owner.object()->type().lookup(name);
}

const Value* stored_item(const Value& container, const Value& key) {
  if (auto* dict = container.as<python::Dict>()) {
    if (const auto* name = key.as<python::Str>()) return dict->find(*name);
    for (std::size_t at = 0; const auto* entry = dict->next(at);) {
      if (entry->key.is(key)) return &entry->value;
    }
  }
  const auto* sequence = python::as_sequence(container);
  if (sequence == nullptr || !key.is_int()) return nullptr;
  const std::int64_t size = std::ssize(sequence->items);
  const std::int64_t index = key.as_int() < 0 ? key.as_int() + size : key.as_int();
  return index >= 0 && index < size ? &sequence->items[static_cast<std::size_t>(index)] : nullptr;
}

std::string quoted_code(Interpreter& py, Span span) {
  return concat("`", py.source_excerpt(span), "`");
}

report::Finding stale_value(Interpreter& py, const FrozenValue& frozen, const Value& now) {
  const std::string name = quoted_code(py, frozen.span);
  const std::string repr = short_repr(py, now);
  return {
      .code = "stale-value",
      .message = frozen.repr.empty() || repr.empty()
                     ? concat(name,
                              " has changed since it was traced; the graph still uses what "
                              "it was then")
                     : concat(name, " was ", frozen.repr, " when traced and is ", repr,
                              " now; the graph still uses ", frozen.repr),
      .fix = as_variable(now) != nullptr
                 ? "Update the variable with .assign(), rather than putting a new one in its place."
                 : "Pass it as an argument, or keep it in a tf.Variable and update that with "
                   ".assign().",
      .span = frozen.span};
}

report::Finding skipped_effect(Interpreter& py, const Effect& effect) {
  struct Wording {
    const char* code;
    const char* consequence;
    const char* fix;
  };
  constexpr std::array<Wording, 4> kWordings{{
      {"trace-time-print", "print nothing", "To print on every call, use tf.print."},
      {"trace-time-side-effect", "do not repeat it",
       "Keep state in a tf.Variable, or return the value and store it outside. tf.py_function "
       "runs Python on every call."},
      {"trace-time-random", "get the same numbers again",
       "Draw with tf.random, or draw outside and pass the numbers in."},
      {"trace-time-clock", "get the same time again", "Read the clock outside the function."},
  }};
  const auto& [code, consequence, fix] = kWordings[static_cast<std::size_t>(effect.kind)];
  return {.code = code,
          .message = concat(quoted_code(py, effect.span),
                            " ran only while tracing; calls that reuse the trace ", consequence),
          .fix = fix,
          .span = effect.span};
}

}  // namespace

Value Slot::content(Interpreter& py) const {
  const Value holder = py.find_watched(owner);
  if (holder.empty()) return {};
  if (place == python::Place::Closure) return holder.cast<python::Cell>().value;
  const Value* found = place == python::Place::Attribute
                           ? stored_attribute(holder, key.cast<python::Str>())
                           : stored_item(holder, key);
  return found == nullptr ? Value{} : *found;
}

void PythonFootprint::check_run(Interpreter& py) {
  report::Sink& sink = runtime_of(py).sink();
  for (FrozenValue& value : frozen) {
    const Value now = value.slot.content(py);
    if (now.empty()) continue;
    const std::size_t seen = fingerprint(now, value.depth);
    if (std::exchange(value.when_last_seen, seen) != seen && seen != value.when_traced) {
      sink.add_finding(stale_value(py, value, now));
    }
  }
  if (++runs_ != 2) return;
  for (const Effect& effect : effects) sink.add_finding(skipped_effect(py, effect));
}

}  // namespace tracelab::library::findings
