#include <utility>

#include "python/compiler/compiler.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {

void Compiler::if_statement(const Node& node) {
  const Label end = new_label();
  for (const Node* clause = &node;;) {
    const Node& test = *clause->test();
    const bool is_for_checkers =
        code_.context.is_library && test.text == "TYPE_CHECKING" && test.kind != Kind::Constant;
    const ast::Nodes& orelse = clause->orelse();
    if (!is_for_checkers) {
      const Label otherwise = new_label();
      branch(clause->test(), false, otherwise);
      statements(clause->body());
      if (!orelse.empty()) jump(Op::Jump, end);
      place(otherwise);
    }
    if (orelse.size() != 1 || orelse[0]->kind != Kind::If) {
      statements(orelse);
      break;
    }
    clause = orelse[0].get();
  }
  place(end);
}

void Compiler::while_loop(const Node& node) {
  const Block loop{[] {}, handler, new_label(), new_label()};
  const Label exhausted = new_label();
  place(loop.next_turn);
  branch(node.test(), false, exhausted);
  blocks_.push_back(loop);
  statements(node.body());
  blocks_.pop_back();
  jump(Op::Jump, loop.next_turn);
  place(exhausted);
  statements(node.orelse());
  place(loop.end);
}

void Compiler::for_loop(const Node& node) {
  const std::int32_t iterator = new_slot();
  const Block loop{[&] { emit(Op::ClearLocal, iterator); }, handler, new_label(), new_label()};
  const Label exhausted = new_label();
  {
    const At at{*this, *node.at(Field::Iterable)};
    expression(node.at(Field::Iterable));
    emit(Op::GetIter);
    emit(Op::StoreLocal, iterator);
    place(loop.next_turn);
    jump(Op::ForIter, exhausted, iterator);
  }
  store(*node.target());
  blocks_.push_back(loop);
  statements(node.body());
  blocks_.pop_back();
  jump(Op::Jump, loop.next_turn);
  place(exhausted);
  loop.leave();
  statements(node.orelse());
  place(loop.end);
}

void Compiler::leave_loop(const Node& node) {
  const bool is_break = node.kind == Kind::Break;
  std::size_t depth = blocks_.size();
  while (depth > 0 && !blocks_[depth - 1].end) --depth;
  if (depth == 0) fail_syntax(node, is_break ? "'break' outside loop" : "'continue' outside loop");
  const Label target = is_break ? blocks_[depth - 1].end : blocks_[depth - 1].next_turn;
  leave_blocks(is_break ? depth - 1 : depth);
  jump(Op::Jump, target);
}

void Compiler::return_statement(const Node& node) {
  if (!in_function()) fail_syntax(node, "'return' outside function");
  expression_or_none(node.value());
  if (!blocks_.empty()) {
    const std::int32_t result = new_slot();
    emit(Op::StoreLocal, result);
    leave_blocks(0);
    emit(Op::LoadLocal, result);
  }
  emit(Op::Return);
}

// Each block's clean-up is compiled as if it stood outside that block.
void Compiler::leave_blocks(std::size_t keep) {
  std::vector<Block> all = blocks_;
  const Label inner_handler = handler;
  while (blocks_.size() > keep) {
    const Block block = std::move(blocks_.back());
    blocks_.pop_back();
    handler = block.outer_handler;
    block.leave();
  }
  blocks_ = std::move(all);
  handler = inner_handler;
}

// `leave` follows `body` on every way out but an exception, which `on_exception` finds on the
// stack.
void Compiler::guarded(const Emit& body, const Emit& leave, const Emit& on_exception) {
  const Label outer = handler;
  const Label failed = new_label();
  const Label end = new_label();
  blocks_.push_back({leave, outer, {}, {}});
  handler = failed;
  body();
  handler = outer;
  blocks_.pop_back();
  leave();
  jump(Op::Jump, end);
  place(failed);
  on_exception();
  place(end);
}

void Compiler::with_cleanup(const Emit& body, const Emit& cleanup) {
  guarded(body, cleanup, [&] {
    cleanup();
    emit(Op::Reraise);
  });
}

// Makes the exception on the stack the one being handled, for the length of `body`.
void Compiler::handling(const std::function<void(std::int32_t caught)>& body) {
  const std::int32_t caught = new_slot();
  const std::int32_t previous = new_slot();
  emit(Op::StoreLocal, caught);
  emit(Op::EnterHandler, previous, caught);
  with_cleanup([&] { body(caught); }, [&] { emit(Op::LeaveHandler, previous, caught); });
}

void Compiler::reraise(std::int32_t caught) {
  emit(Op::LoadLocal, caught);
  emit(Op::Reraise);
}

void Compiler::try_statement(const Node& node) {
  const ast::Nodes& finally = node.list(Field::Finally);
  if (finally.empty()) return try_except(node);
  guarded([&] { try_except(node); }, [&] { statements(finally); },
          [&] {
            handling([&](std::int32_t caught) {
              statements(finally);
              reraise(caught);
            });
          });
}

void Compiler::try_except(const Node& node) {
  const ast::Nodes& clauses = node.list(Field::Handlers);
  if (clauses.empty()) return statements(node.body());
  const Label end = new_label();
  const auto choose_clause = [&](std::int32_t caught) {
    const Label handled = new_label();
    for (const ast::NodePtr& clause : clauses) {
      const At at{*this, *clause};
      const Label next = new_label();
      if (clause->test()) {
        expression(clause->test());
        emit(Op::MatchException, 0, caught);
        jump(Op::JumpIfFalse, next);
      }
      except_clause(*clause, caught);
      jump(Op::Jump, handled);
      place(next);
    }
    reraise(caught);
    place(handled);
  };
  guarded([&] { statements(node.body()); }, [] {},
          [&] {
            handling(choose_clause);
            jump(Op::Jump, end);
          });
  statements(node.orelse());
  place(end);
}

void Compiler::except_clause(const Node& clause, std::int32_t caught) {
  if (clause.text.empty()) return statements(clause.body());
  emit(Op::LoadLocal, caught);
  variable(clause.text, ast::Context::Store);
  with_cleanup([&] { statements(clause.body()); },
               [&] {
                 load(Value::none());
                 variable(clause.text, ast::Context::Store);
                 variable(clause.text, ast::Context::Delete);
               });
}

void Compiler::with_statement(NodeSpan items, const ast::Nodes& body) {
  if (items.empty()) return statements(body);
  const Node& item = *items.front();
  const At at{*this, *item.value()};
  const std::int32_t exit = new_slot();
  expression(item.value());
  emit(Op::EnterWith, exit);
  const auto inside = [&] {
    if (item.target()) {
      store(*item.target());
    } else {
      emit(Op::Pop);
    }
    with_statement(items.subspan(1), body);
  };
  const auto leave = [&] {
    const At at_item{*this, *item.value()};
    emit(Op::ExitWith, exit);
    emit(Op::Pop);
  };
  guarded(inside, leave, [&] {
    handling([&](std::int32_t caught) {
      const Label suppressed = new_label();
      emit(Op::ExitWith, exit, caught);
      jump(Op::JumpIfTrue, suppressed);
      reraise(caught);
      place(suppressed);
    });
  });
}

}  // namespace tracelab::python
