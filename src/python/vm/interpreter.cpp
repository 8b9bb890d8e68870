#include "python/vm/interpreter.h"
#include "python/syntax/source_text.h"

#include <algorithm>

#include "python/vm/calls.h"
#include "python/vm/exceptions.h"
#include "python/vm/machine.h"
#include "python/vm/modules.h"
#include "python/vm/object_type.h"
#include "python/vm/observer.h"

namespace tracelab::python {
namespace {

// Compiles the submitted source and pushes its frame.
void begin_submission(Machine& machine) {
  Interpreter& py = machine.py;
  const Machine::Submission submission = *std::exchange(machine.submission, std::nullopt);
  ParsedModule parsed = parse_module(submission.text, submission.index);
  machine.skipped_lines = std::move(parsed.skipped);
  const std::shared_ptr<Code> code = module_code(py, std::move(parsed.module), false);
  begin_call(py, make_function(py, code, *machine.main_globals), {});
}

// `sys.exit()` and `sys.exit(0)`.
bool is_clean_exit(Interpreter& py, const Exception& exception) {
  const Value status = stop_value(exception);
  return py.is_a(exception, "SystemExit") && !status.is_object() && !py.truth(status);
}

Progress run_slice(Machine& machine) {
  Ref<Exception> failure;
  try {
    if (machine.submission) begin_submission(machine);
    if (machine.depth() == 0) return Progress::Done;
    const Machine::Exit exit = machine.run(0, true);
    if (exit == Machine::Exit::Paused) return Progress::Paused;
    failure = machine.take_raised();
    if (!failure) machine.result = machine.take_returned();
  } catch (...) {
    failure = machine.py.caught();
  }
  if (failure && !is_clean_exit(machine.py, *failure))
    machine.uncaught = describe(machine.py, *failure);
  failure = {};
  machine.run_finalizers();
  return Progress::Done;
}

}  // namespace

Interpreter::Interpreter(InterpreterOptions options)
    : machine_{std::make_unique<Machine>(*this, std::move(options))} {
  machine_->registry.bootstrap(machine_->heap);
  create_first_modules(*this);
}

Interpreter::~Interpreter() { shut_down(); }

std::size_t Interpreter::shut_down() {
  Machine& machine = *machine_;
  machine.heap.stop_finalizing();
  machine.observer = nullptr;
  abandon();
  // Later states may rely on earlier ones. A destructor may also ask for one anew.
  while (!machine.states.empty()) {
    const auto last = std::move(machine.states.back().second);
    machine.states.pop_back();
  }
  machine.result = {};
  machine.modules = machine.builtins = machine.main_globals = machine.exception_classes = {};
  machine.registry.clear();
  machine.heap.free_all();
  return live_objects();
}

void Interpreter::submit(std::string_view source, std::uint32_t source_index) {
  abandon();
  machine_->sources[source_index] = source;
  machine_->submission = {std::string{source}, source_index};
  machine_->skipped_lines.clear();
  machine_->uncaught.reset();
  machine_->result = {};
  machine_->meter.start_run();
}

Progress Interpreter::advance(std::int64_t fuel) {
  const BudgetScope budgets{machine_->options.budgets};
  machine_->meter.start_slice(fuel);
  return run_slice(*machine_);
}

const std::optional<Uncaught>& Interpreter::uncaught() const { return machine_->uncaught; }

Value Interpreter::take_result() {
  Value result = std::move(machine_->result);
  return result.empty() ? Value::none() : result;
}

std::span<const SkippedLine> Interpreter::skipped_lines() const { return machine_->skipped_lines; }

void Interpreter::abandon() {
  machine_->submission.reset();
  machine_->drop_frames(0);
}

void Interpreter::spend(std::int64_t steps) { machine_->meter.spend(steps); }

// Where the VM cannot pause, a task still takes turns, so that budgets and Stop are looked at.
std::int64_t Interpreter::fuel() const {
  return machine_->can_pause() ? machine_->meter.fuel() : Meter::kInterval;
}

Span Interpreter::user_span() const {
  if (machine_->depth() == 0) return {};
  const Frame* frame = machine_->frames().back()->user_frame;
  return frame == nullptr ? Span{} : frame->span();
}

void Interpreter::write(Stream stream, std::string_view text) {
  machine_->meter.count_output(std::ssize(text));
  if (machine_->observer != nullptr) machine_->observer->wrote();
  if (machine_->options.write) machine_->options.write(stream, text);
}

std::string Interpreter::source_excerpt(Span span) const {
  const auto found = machine_->sources.find(span.source);
  return found == machine_->sources.end() ? "" : excerpt(found->second, span);
}

Observer* Interpreter::observer() const { return machine_->observer; }

Observer* Interpreter::observe(Observer* observer) {
  return std::exchange(machine_->observer, observer);
}

std::shared_ptr<void>& Interpreter::state_slot(const void* key) {
  for (const auto& [known, slot] : machine_->states) {
    if (known == key) return *slot;
  }
  return *machine_->states.emplace_back(key, std::make_unique<std::shared_ptr<void>>()).second;
}

Object& Interpreter::adopt(Object* object, Type& of) {
  machine_->heap.adopt(*object, of.spec(), &of);
  return *object;
}

Ref<Str> Interpreter::make_str(std::string utf8) {
  // Work on long texts takes few instructions, but must not escape the budgets.
  constexpr std::int64_t kBytesForEachStep = 64;
  if (std::ssize(utf8) > Meter::kInterval) spend(std::ssize(utf8) / kBytesForEachStep);
  return make<Str>(std::move(utf8));
}

Ref<Bytes> Interpreter::make_bytes(std::string content) { return make<Bytes>(std::move(content)); }
Ref<Tuple> Interpreter::make_tuple(std::vector<Value> items) {
  return make<Tuple>(std::move(items));
}
Ref<List> Interpreter::make_list(std::vector<Value> items) { return make<List>(std::move(items)); }
Ref<Dict> Interpreter::make_dict() { return make<Dict>(); }

Value Interpreter::make_function(const NativeDef& definition) {
  return make<NativeFunction>(definition, nullptr, false);
}

Str& Interpreter::intern(std::string_view text) { return machine_->registry.intern(text); }

Type& Interpreter::type(const TypeSpec& spec) { return machine_->registry.type(spec); }

Type& Interpreter::type_of(const Value& value) {
  if (const Object* object = value.object()) return object->type();
  switch (value.tag()) {
    case Value::Tag::Int: return type(kIntType);
    case Value::Tag::Float: return type(kFloatType);
    case Value::Tag::Bool: return type(kBoolType);
    case Value::Tag::NotImplemented: return type(kNotImplementedType);
    case Value::Tag::Ellipsis: return type(kEllipsisType);
    default: return type(kNoneType);
  }
}

Object& Interpreter::expect_layout(const Value& value, const TypeSpec& spec,
                                   std::string_view what) {
  if (value.is_object() && value.object()->has_layout(spec)) return *value.object();
  fail(ErrorKind::Type, what, " must be ", type(spec).name, ", not ", type_name(value));
}

std::uint64_t Interpreter::watch(Object& object) { return machine_->heap.watch(object); }

Value Interpreter::find_watched(std::uint64_t serial) {
  return machine_->heap.find_watched(serial);
}

// Objects with finalizers wait for those to run, and go in the second round.
std::size_t Interpreter::collect_cycles() {
  const std::size_t before = live_objects();
  spend(static_cast<std::int64_t>(before));
  machine_->heap.collect();
  const bool has_waiting = machine_->heap.has_finalizable();
  machine_->run_finalizers();
  if (has_waiting) machine_->heap.collect();
  return before - std::min(before, live_objects());
}

std::size_t Interpreter::live_objects() const { return machine_->heap.size(); }

}  // namespace tracelab::python
