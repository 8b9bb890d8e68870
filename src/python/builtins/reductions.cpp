// The built-ins that make one value of an iterable.
#include <cmath>

#include "python/builtins/families.h"
#include "python/types/consumer.h"
#include "python/types/sequence.h"
#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// As in Python 3.12, a run of exact floats is added with Neumaier's compensation.
class Summation final : public Consumer {
 public:
  Summation(Interpreter& py, const Value& iterable, Value start)
      : Consumer{py, iterable}, total_{std::move(start)} {}

 private:
  bool take(Interpreter& py, Value item) override {
    const bool is_small_int = item.is_int() || item.is_bool();
    if (compensates_ && total_.is_float() && item.is_float()) {
      const double a = total_.as_float();
      const double b = item.as_float();
      const double sum = a + b;
      lost_ += std::fabs(a) >= std::fabs(b) ? (a - sum) + b : (b - sum) + a;
      total_ = Value::real(sum);
      return true;
    }
    if (!is_small_int && total_.is_float()) {
      total_ = finish(py);
      compensates_ = false;
    }
    total_ = py.binary(Binary::Add, total_, item);
    compensates_ = compensates_ && !total_.is_object();
    return true;
  }

  Value finish(Interpreter& /*py*/) override {
    const double lost = std::exchange(lost_, 0);
    return lost != 0 && std::isfinite(lost) ? Value::real(total_.as_float() + lost) : total_;
  }

  Value total_;
  double lost_ = 0;
  bool compensates_ = true;
};

// any() looks for a true item, and all() for a false one.
class TruthSearch final : public Consumer {
 public:
  TruthSearch(Interpreter& py, const Value& iterable, bool wanted)
      : Consumer{py, iterable}, wanted_{wanted} {}

 private:
  bool take(Interpreter& py, Value item) override {
    found_ = py.truth(item) == wanted_;
    return !found_;
  }
  Value finish(Interpreter& /*py*/) override { return Value::boolean(found_ == wanted_); }

  bool wanted_;
  bool found_ = false;
};

// The first item whose key no other's beats.
struct Contest {
  void enter(Interpreter& py, const Value& item) {
    Value score = key.is_none() ? item : py.call(key, {item});
    if (!best_score.empty() && !py.truth(py.compare(beats, score, best_score))) return;
    best = item;
    best_score = std::move(score);
  }
  [[nodiscard]] const char* name() const { return beats == Comparison::Less ? "min" : "max"; }

  Comparison beats;
  Value key;
  // The default, until there is an item.
  Value best;
  Value best_score;
};

class ExtremeSearch final : public Consumer {
 public:
  ExtremeSearch(Interpreter& py, const Value& iterable, Contest contest)
      : Consumer{py, iterable}, contest_{std::move(contest)} {}

 private:
  bool take(Interpreter& py, Value item) override {
    contest_.enter(py, item);
    return true;
  }
  Value finish(Interpreter& /*py*/) override {
    if (contest_.best.empty())
      fail(ErrorKind::Value, contest_.name(), "() iterable argument is empty");
    return contest_.best;
  }

  Contest contest_;
};

Value builtin_extreme(Interpreter& py, Args args) {
  const std::vector<Value>& given = args[0].cast<Tuple>().items;
  Contest contest{static_cast<Comparison>(args.data), args[1], args[2], {}};
  if (given.size() == 1) return py.start(std::make_unique<ExtremeSearch>(py, given[0], contest));
  if (given.empty()) fail(ErrorKind::Type, contest.name(), " expected at least 1 argument, got 0");
  if (!args[2].empty()) {
    fail(ErrorKind::Type, "Cannot specify a default for ", contest.name(),
         "() with multiple positional arguments");
  }
  for (const Value& item : given) contest.enter(py, item);
  return contest.best;
}

Value builtin_sum(Interpreter& py, Args args) {
  if (is_text(args[1])) fail(ErrorKind::Type, "sum() can't sum strings [use ''.join(seq) instead]");
  return py.start(std::make_unique<Summation>(py, args[0], args[1]));
}

Value builtin_truth_search(Interpreter& py, Args args) {
  return py.start(std::make_unique<TruthSearch>(py, args[0], args.data == 1));
}

Value builtin_sorted(Interpreter& py, Args args) {
  return begin_collect(
      py, args[0], py.make_tuple({args[1], args[2]}),
      [](Interpreter& in, const Value& context, std::vector<Value> items) -> Value {
        const std::vector<Value>& options = context.cast<Tuple>().items;
        return in.make_list(sorted_items(in, std::move(items), options[0], in.truth(options[1])));
      });
}

constexpr NativeDef kReductions[] = {
    {"all(iterable, /)", builtin_truth_search, 0},
    {"any(iterable, /)", builtin_truth_search, 1},
    {"max(*args, key=None, default=?)", builtin_extreme, static_cast<int>(Comparison::Greater)},
    {"min(*args, key=None, default=?)", builtin_extreme, static_cast<int>(Comparison::Less)},
    {"sorted(iterable, /, *, key=None, reverse=False)", builtin_sorted},
    {"sum(iterable, /, start=0)", builtin_sum},
};

}  // namespace

void define_reductions(Interpreter& py, Module& builtins) { builtins.define(py, kReductions); }

}  // namespace tracelab::python
