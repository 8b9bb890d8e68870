#include "library/tensorflow/_findings/trace_watch.h"

#include <algorithm>
#include <array>

#include "library/tensorflow/values.h"
#include "python/object/function.h"
#include "trace/runtime.h"

namespace tracelab::library::findings {
namespace {

using python::Place;

// Bounds the work of a cache hit.
constexpr std::size_t kMostReadings = 512;

constexpr auto kMutators = std::to_array<std::string_view>(
    {"add", "append", "appendleft", "clear", "discard", "extend", "insert", "pop", "popitem",
     "popleft", "remove", "reverse", "setdefault", "sort", "update"});
constexpr auto kSeeders = std::to_array<std::string_view>({"seed", "default_rng", "__init__"});

bool is_container(Interpreter& py, const Value& value) {
  return value.as<python::List>() || value.as<python::Dict>() || py.type_name(value) == "set" ||
         py.type_name(value) == "deque";
}

bool is_random_module(std::string_view module) {
  return module == "random" || module.starts_with("_random") || module.starts_with("numpy.random");
}

Span line_start(Span span) { return {.source = span.source, .line = span.line}; }

bool is_library_namespace(const Value& value) { return value.as<python::Module>() != nullptr; }

}  // namespace

TraceWatch* TraceWatch::current(Interpreter& py) { return static_cast<TraceWatch*>(py.observer()); }

TraceWatch::TraceWatch(Interpreter& py) : py_{py}, first_own_serial_{py.make_list()->serial()} {}

TraceWatch::~TraceWatch() {
  if (py_.observer() == this) py_.observe(nullptr);
}

TraceWatch::SlotId TraceWatch::id_of(const Slot& slot) {
  return {slot.owner, slot.place, fingerprint(slot.key, Depth::Identity)};
}

bool TraceWatch::is_outside(const Value& value) const {
  return value.is_object() && value.object()->serial() < first_own_serial_;
}

void TraceWatch::loaded(Place place, const Value& owner, const Value& key) {
  if (const Operand* tensor = as_operand(owner); tensor != nullptr && tensor->is_symbolic() &&
                                                 place == Place::Attribute &&
                                                 key.cast<python::Str>().text() == "shape") {
    if (!shape_read.known()) shape_read = py_.user_span();
    read_unknown_size |= !tensor->shape().is_fully_defined();
  }
  if (!is_outside(owner) || is_library_namespace(owner)) return;
  if (place == Place::Item) {
    if (!is_container(py_, owner) || (!key.is_int() && key.as<python::Str>() == nullptr)) return;
    used_in_part_.insert(owner.object()->serial());
  }
  const Slot slot{place, py_.watch(*owner.object()), key};
  const SlotId id = id_of(slot);
  if (readings_.size() >= kMostReadings || readings_.contains(id)) return;
  const Value value = slot.content(py_);
  if (value.empty() || is_library_namespace(value)) return;
  readings_[id] = {.frozen = {.slot = slot,
                              .span = py_.user_span(),
                              .when_traced = fingerprint(value, Depth::Contents),
                              .repr = short_repr(py_, value)},
                   .content = value.is_object() ? value.object()->serial() : 0,
                   .identity = fingerprint(value, Depth::Identity)};
}

void TraceWatch::stored(Place place, const Value& owner, const Value& key) {
  if (!is_outside(owner)) return;
  const std::uint64_t serial = owner.object()->serial();
  if (place == Place::Item) used_in_part_.insert(serial);
  // AutoGraph assigns to a statement's state as well, from that statement's first line.
  const Span span = py_.user_span();
  const bool is_deliberate = runtime_of(py_).builder() == nullptr;
  const Effect effect{Effect::Kind::Change, is_deliberate ? Span{} : span, serial};
  Effect& known = assignments_.try_emplace(id_of({place, serial, key}), effect).first->second;
  if (known.span.end_line > known.span.line) known = effect;
}

void TraceWatch::called_library(std::string_view module, std::string_view name, Args args) {
  if (module == "time") {
    add_effect(name == "sleep" ? Effect::Kind::Change : Effect::Kind::Clock);
  } else if (is_random_module(module) && std::ranges::contains(kSeeders, name)) {
    has_seeded_ |= std::ranges::any_of(args.values, &Value::is_int);
  } else if (is_random_module(module)) {
    if (!has_seeded_ && name.find_first_of("_<") != 0) add_effect(Effect::Kind::Random);
  } else if (args.size() > 0 && is_outside(args[0]) && is_container(py_, args[0])) {
    if (name == "get" && args.size() > 1) loaded(Place::Item, args[0], args[1]);
    const bool is_method = py_.type_of(args[0]).lookup(py_.intern(name)) != nullptr;
    if (is_method && std::ranges::contains(kMutators, name)) change_container(args[0]);
  }
}

void TraceWatch::change_container(const Value& container) {
  used_in_part_.insert(container.object()->serial());
  add_effect(Effect::Kind::Change, container.object()->serial());
}

void TraceWatch::wrote() { add_effect(Effect::Kind::Print); }

void TraceWatch::reached(Span span) {
  if (span.known()) lines_.insert(line_start(span));
}

// Under tf.init_scope or in a tf.py_function, the program knows that it is not building a graph.
void TraceWatch::add_effect(Effect::Kind kind, std::uint64_t target) {
  if (runtime_of(py_).builder() == nullptr) return;
  const Span span = py_.user_span();
  effects_.try_emplace({span, kind}, Effect{kind, span, target});
}

void TraceWatch::include(const PythonFootprint& callee) {
  for (const FrozenValue& frozen : callee.frozen) {
    if (frozen.slot.owner < first_own_serial_ && readings_.size() < kMostReadings) {
      readings_.try_emplace(id_of(frozen.slot), Reading{.frozen = frozen});
    }
  }
  for (const Effect& effect : callee.effects) {
    if (effect.target < first_own_serial_) effects_.try_emplace({effect.span, effect.kind}, effect);
  }
}

void TraceWatch::add_statement(const report::Statement& statement, bool is_over_data) {
  if (is_over_data) data_loops_.insert(statement.span);
  const auto [known, is_new] = statements_.try_emplace(statement.span, statement);
  if (is_new) return;
  known->second.in_graph |= statement.in_graph;
  known->second.python_runs += statement.python_runs;
  known->second.op_count += statement.op_count;
}

PythonFootprint TraceWatch::footprint(bool created_variables) const {
  PythonFootprint footprint;
  for (const auto& [id, reading] : readings_) {
    if (assignments_.contains(id)) continue;
    FrozenValue& frozen = footprint.frozen.emplace_back(reading.frozen);
    if (used_in_part_.contains(reading.content)) {
      frozen.depth = Depth::Identity;
      frozen.when_traced = reading.identity;
    }
    frozen.when_last_seen = frozen.when_traced;
  }
  const auto add = [&](const Effect& effect) {
    if (effect.span.known() && !created_variables) footprint.effects.push_back(effect);
  };
  for (const auto& [id, effect] : assignments_) add(effect);
  for (const auto& [id, effect] : effects_) add(effect);
  std::ranges::sort(footprint.effects, {}, &Effect::span);
  return footprint;
}

std::vector<report::Statement> TraceWatch::statements() const {
  std::vector<report::Statement> statements;
  statements.reserve(statements_.size());
  for (const auto& [span, statement] : statements_) statements.push_back(statement);
  return statements;
}

std::vector<report::TracedLine> TraceWatch::lines(const Graph& graph) const {
  std::vector<report::TracedLine> lines;
  const std::vector<Span> starts{lines_.begin(), lines_.end()};
  lines.reserve(starts.size());
  for (const Span start : starts) lines.push_back({start.source, start.line});
  const auto count_ops = [&](const Graph& function) {
    for (const Node& node : function.nodes) {
      if (node.spans.empty() || node.op->name == "Placeholder") continue;
      const Span start = line_start(node.spans[0]);
      const auto found = std::lower_bound(starts.begin(), starts.end(), start);
      if (found != starts.end() && *found == start) ++lines[found - starts.begin()].op_count;
    }
  };
  count_ops(graph);
  for (const GraphRef& body : library_of(graph)) count_ops(*body);
  return lines;
}

}  // namespace tracelab::library::findings
