#include "python/types/consumer.h"

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

class Collector final : public Consumer {
 public:
  Collector(Interpreter& py, const Value& iterable, Value context, Collected then)
      : Consumer{py, iterable}, context_{std::move(context)}, then_{then} {}

 private:
  bool take(Interpreter& /*py*/, Value item) override {
    if (items_.size() == items_.capacity()) check_allocation(std::ssize(items_) + 1, sizeof(Value));
    items_.push_back(std::move(item));
    return true;
  }
  Value finish(Interpreter& py) override { return then_(py, context_, std::move(items_)); }

  Value context_;
  Collected then_;
  std::vector<Value> items_;
};

}  // namespace

Consumer::Consumer(Interpreter& py, const Value& iterable) : iterator_{py.iterate(iterable)} {
  if (py.type_of(iterator_).special(Special::Next).slots == nullptr) {
    next_ = py.get_attribute(iterator_, "__next__");
  }
}

Step Consumer::resume(Interpreter& py, Value result) {
  if (!next_.empty()) {
    const bool goes_on = result.empty() || take(py, std::move(result));
    return goes_on ? Step::call(next_) : Step::finish(finish(py));
  }
  constexpr int kItemsBetweenPauses = 4096;
  for (int taken = 0; taken < kItemsBetweenPauses; ++taken) {
    Value item = py.next(iterator_);
    if (item.empty() || !take(py, std::move(item))) return Step::finish(finish(py));
  }
  return Step::pause();
}

bool Consumer::catches(Interpreter& py, const Exception& exception) const {
  return py.is_a(exception, "StopIteration");
}

Step Consumer::recover(Interpreter& py, Ref<Exception> /*exception*/) {
  return Step::finish(finish(py));
}

Value begin_collect(Interpreter& py, const Value& iterable, const Value& context,
                    Collected finish) {
  if (as_sequence(iterable) != nullptr) return finish(py, context, py.collect(iterable));
  return py.start(std::make_unique<Collector>(py, iterable, context, finish));
}

}  // namespace tracelab::python
