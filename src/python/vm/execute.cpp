// The instructions that move values and steer frames. Those that only compute are in
// operations.cpp.

#include "python/vm/arithmetic.h"
#include "python/vm/attributes.h"
#include "python/vm/calls.h"
#include "python/vm/exceptions.h"
#include "python/vm/generator.h"
#include "python/vm/machine.h"
#include "python/vm/observer.h"
#include "python/vm/operations.h"
#include "python/vm/plain_instructions.h"
#include "python/vm/protocols.h"
#include "python/vm/variables.h"

namespace tracelab::python {
namespace {

// Each function here returns whether the frame goes on: false once another frame is on top, or an
// exception has been raised.
bool produce(Frame& frame, Value result) {
  if (result.is_deferred()) return false;
  frame.push(std::move(result));
  return true;
}

bool replace_inputs(Frame& frame, std::int32_t inputs, Value result) {
  frame.drop(inputs);
  return produce(frame, std::move(result));
}

bool run_load_method(Interpreter& py, Frame& frame, Str& name) {
  Value owner = frame.pop();
  if (const Value* method = find_method(py, owner, name)) {
    frame.push(*method);
    return produce(frame, std::move(owner));
  }
  frame.push({});
  return produce(frame, load_attribute(py, frame, owner, name));
}

bool run_call(Interpreter& py, Frame& frame, const Instruction& at) {
  const std::int32_t inputs = at.operand + (at.op == Op::CallMethod ? 2 : 1);
  const std::span<const Value> call = frame.last(frame.peek(inputs).empty() ? inputs - 1 : inputs);
  const Tuple* keywords =
      at.extra == kNoOperand ? nullptr : &frame.code->constants[at.extra].cast<Tuple>();
  return replace_inputs(frame, inputs, begin_call(py, call[0], {call.subspan(1), keywords}));
}

bool run_for_iter(Interpreter& py, Frame& frame, const Instruction& at) {
  Value item = begin_next(py, frame.slots[at.extra]);
  if (!item.empty()) return produce(frame, std::move(item));
  frame.jump(at.operand);
  return true;
}

bool run_send(Interpreter& py, Frame& frame, const Instruction& at) {
  const Value& iterator = frame.slots[at.extra];
  const Value sent = frame.pop();
  Value item = sent.is_none() ? begin_next(py, iterator)
                              : begin_call(py, py.get_attribute(iterator, "send"), {{&sent, 1}});
  if (!item.empty()) return produce(frame, std::move(item));
  frame.jump(at.operand);
  return produce(frame, Value::none());
}

void run_return(Machine& machine, Frame& frame) {
  Value result = frame.pop();
  const bool is_generator = frame.generator.is_object();
  machine.pop_frame();
  if (!is_generator) return machine.deliver(std::move(result));
  std::vector<Value> arguments;
  if (!result.is_none()) arguments.push_back(std::move(result));
  machine.raise(make_exception(machine.py, *machine.stop_iteration, std::move(arguments)));
}

void run_yield(Machine& machine, Frame& frame) {
  Value item = frame.pop();
  const Value owner = std::move(frame.generator);
  auto& generator = owner.cast<Generator>();
  generator.is_running = false;
  generator.frame = machine.take_frame();
  machine.deliver(std::move(item));
}

// Raises what was thrown into a suspended generator.
bool run_thrown(Machine& machine, Frame& frame) {
  Ref<Exception> exception = std::move(frame.thrown);
  const std::int32_t delegate = frame.current().extra;
  if (delegate == kNoOperand) {
    machine.raise(std::move(exception));
    return false;
  }
  // The Send before this Yield takes the outcome.
  --frame.next;
  return produce(frame, begin_delegated_throw(machine.py, frame.slots[delegate], exception));
}

void run_raise(Machine& machine, Frame& frame, std::int32_t inputs) {
  Interpreter& py = machine.py;
  if (inputs == 0) {
    Ref<Exception> handled = py.handled_exception();
    if (!handled) fail(ErrorKind::Runtime, "No active exception to reraise");
    return machine.raise(std::move(handled), static_cast<bool>(frame.handled));
  }
  Ref<Exception> exception = to_exception(py, frame.peek(inputs));
  if (inputs == 2) {
    exception->cause = frame.peek().is_none() ? Ref<Exception>{} : to_exception(py, frame.peek());
    exception->suppress_context = true;
  }
  chain_context(py, *exception);
  machine.raise(std::move(exception));
}

void run_unpack(Interpreter& py, Frame& frame, const Instruction& at) {
  const Value packed = frame.pop();
  const auto* tuple = packed.as<Tuple>();
  const bool fits = tuple != nullptr && tuple->type().is_native && at.extra == kNoOperand &&
                    std::ssize(tuple->items) == at.operand;
  const std::vector<Value> made = fits ? std::vector<Value>{} : unpack(py, packed, at);
  const std::vector<Value>& items = fits ? tuple->items : made;
  for (std::size_t index = items.size(); index > 0; --index) frame.push(items[index - 1]);
}

// What run_plain_instructions() has left.
bool run_instruction(Machine& machine, Frame& frame, const Instruction& at) {
  Interpreter& py = machine.py;
  const std::int32_t n = at.operand;
  const auto name = [&]() -> Str& { return *frame.code->names[n]; };
  switch (at.op) {
    case Op::Swap: std::swap(frame.peek(1), frame.peek(n)); return true;

    case Op::LoadLocal: fail_unbound(py, frame, n);
    case Op::DeleteLocal: bound_local(py, frame, n) = {}; return true;
    case Op::ClearLocal: frame.slots[n] = {}; return true;
    case Op::MakeCell: frame.slots[n] = py.make<Cell>(frame.slots[n]); return true;
    case Op::LoadCell: frame.push(load_cell(py, frame, n)); return true;
    case Op::StoreCell: store_cell(py, frame, n, frame.pop()); return true;
    case Op::DeleteCell: store_cell(py, frame, n, {}); return true;
    case Op::LoadGlobal: frame.push(load_global(py, frame, name())); return true;
    case Op::StoreGlobal: store_global(py, frame, name(), frame.pop()); return true;
    case Op::DeleteGlobal: store_global(py, frame, name(), {}); return true;
    case Op::LoadMember: frame.push(load_member(py, frame, name())); return true;
    case Op::StoreMember: store_member(py, frame, name(), frame.pop()); return true;
    case Op::DeleteMember: store_member(py, frame, name(), {}); return true;

    case Op::LoadAttribute: return produce(frame, load_attribute(py, frame, frame.pop(), name()));
    case Op::LoadMethod: return run_load_method(py, frame, name());
    case Op::LoadItem:
      return replace_inputs(frame, 2, load_item(py, frame, frame.peek(2), frame.peek(1)));
    case Op::Binary:
    case Op::InPlace:
      return replace_inputs(frame, 2,
                            begin_binary(py, static_cast<Binary>(n), frame.peek(2), frame.peek(1),
                                         at.op == Op::InPlace));
    case Op::Compare:
      return replace_inputs(
          frame, 2, begin_compare(py, static_cast<Comparison>(n), frame.peek(2), frame.peek(1)));

    case Op::JumpIfFalse:
    case Op::JumpIfTrue:
      if (py.truth(frame.pop()) == (at.op == Op::JumpIfTrue)) frame.jump(n);
      return true;
    case Op::ForIter: return run_for_iter(py, frame, at);
    case Op::Send: return run_send(py, frame, at);
    case Op::Call:
    case Op::CallMethod: return run_call(py, frame, at);
    case Op::Return: run_return(machine, frame); return false;
    case Op::Yield: run_yield(machine, frame); return false;
    case Op::Unpack: run_unpack(py, frame, at); return true;

    case Op::Raise: run_raise(machine, frame, n); return false;
    case Op::Reraise: machine.raise(frame.pop().cast<Exception>(), true); return false;
    case Op::EnterHandler:
      frame.slots[n] = std::exchange(frame.handled, frame.slots[at.extra].cast<Exception>());
      return true;
    case Op::LeaveHandler:
      static_cast<Value&>(frame.handled) = std::move(frame.slots[n]);
      frame.slots[at.extra] = {};
      return true;

    default: {
      const std::int32_t inputs = stack_effect(at).pops;
      return replace_inputs(frame, inputs, begin_operation(py, frame, at, frame.last(inputs)));
    }
  }
}

}  // namespace

void execute(Machine& machine, Frame& frame) {
  if (frame.thrown && !run_thrown(machine, frame)) return;
  Meter& meter = machine.meter;
  // An observed frame comes back here for each instruction.
  if (machine.observer != nullptr && frame.is_user()) {
    machine.observer->reached(frame.code->spans[frame.next - frame.code->instructions.data()]);
    meter.tick();
    if (!run_plain_instruction(frame)) run_instruction(machine, frame, *frame.next++);
    return;
  }
  while (run_plain_instructions(frame, meter)) {
    meter.tick();
    if (!run_instruction(machine, frame, *frame.next++)) return;
  }
}

}  // namespace tracelab::python
