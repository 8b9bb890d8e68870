// `_random`: the Mersenne Twister as a Python class.
#include "library/stdlib/mersenne_twister.h"
#include "library/stdlib/native_modules.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {
namespace random_module {
namespace {

using python::Args;
using python::BigInt;
using python::Interpreter;
using python::Value;

class Twister : public python::Object {
 public:
  static const python::TypeSpec kType;

  MersenneTwister generator;
};

MersenneTwister& generator_of(Args args) { return args.self<Twister>().generator; }

Value seed(Interpreter& py, Args args) {
  if (args[1].is_none()) {
    generator_of(args).seed_from_entropy();
    return Value::none();
  }
  const BigInt number = is_integral(args[1])
                            ? big_int_of(args[1])
                            : BigInt::from_unsigned(static_cast<std::uint64_t>(py.hash(args[1])));
  generator_of(args).seed(number.is_zero() ? BigInt::Limbs{0} : number.limbs());
  return Value::none();
}

Value random_bits(Interpreter& py, Args args) {
  std::int64_t count = to_index(py, args[1]);
  if (count < 0) fail(ErrorKind::Value, "number of bits must be non-negative");
  check_allocation(count / 8);
  BigInt::Limbs limbs;
  for (; count > 0; count -= 32) {
    limbs.push_back(generator_of(args).next() >> std::max<std::int64_t>(32 - count, 0));
  }
  return make_int(py, BigInt{false, std::move(limbs)});
}

Value get_state(Interpreter& py, Args args) {
  std::vector<Value> state;
  for (const std::uint32_t word : generator_of(args).words) state.push_back(Value::integer(word));
  state.push_back(Value::count(generator_of(args).position));
  return py.make_tuple(std::move(state));
}

Value set_state(Interpreter& py, Args args) {
  const std::vector<Value>& state = py.expect<python::Tuple>(args[1], "state vector").items;
  MersenneTwister restored;
  if (state.size() != restored.words.size() + 1)
    fail(ErrorKind::Value, "state vector is the wrong size");
  const std::int64_t position = to_index(py, state.back());
  if (position < 0 || position > std::ssize(restored.words))
    fail(ErrorKind::Value, "invalid state");
  restored.position = static_cast<std::size_t>(position);
  for (std::size_t i = 0; i < restored.words.size(); ++i) {
    restored.words[i] = static_cast<std::uint32_t>(to_index(py, state[i]));
  }
  generator_of(args) = restored;
  return Value::none();
}

constexpr python::NativeDef kMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_as<Twister>(args.self<python::Type>());
     }},
    {"seed(self, n=None, /)", seed},
    {"random(self)",
     [](Interpreter&, Args args) { return Value::real(generator_of(args).next_double()); }},
    {"getrandbits(self, k, /)", random_bits},
    {"getstate(self)", get_state},
    {"setstate(self, state, /)", set_state},
};

constinit const python::TypeSpec Twister::kType{
    .name = "_random.Random",
    .flags = python::TypeFlags::Subclassable,
    .members = kMembers,
};

constexpr const python::TypeSpec* kTypes[] = {&Twister::kType};

}  // namespace
}  // namespace random_module

constinit const python::ModuleSpec kTwisterModule{.name = "_random",
                                                  .types = random_module::kTypes};

}  // namespace tracelab::library
