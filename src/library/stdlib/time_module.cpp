// `time`. Sleeping moves the program's clocks forward and returns at once: a page's worker must not
// block, and what the program measures is the same.
#include <chrono>
#include <cmath>

#include "base/clock.h"
#include "library/stdlib/native_modules.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {
namespace time_module {
namespace {

using python::Args;
using python::Interpreter;
using python::Value;

constexpr double kNanosecondsPerSecond = 1e9;

// Processor time is the steady clock's without the sleep.
enum Reading : std::uint8_t { kWall, kSteady, kProcessor };

struct Sleep {
  std::int64_t nanoseconds = 0;
};

Value read_nanoseconds(Interpreter& py, Args args) {
  const std::chrono::nanoseconds now = args.data == kWall
                                           ? std::chrono::system_clock::now().time_since_epoch()
                                           : Clock::now().time_since_epoch();
  return Value::integer(now.count() +
                        (args.data == kProcessor ? 0 : py.state<Sleep>().nanoseconds));
}

Value read_seconds(Interpreter& py, Args args) {
  return Value::real(static_cast<double>(read_nanoseconds(py, args).as_int()) /
                     kNanosecondsPerSecond);
}

Value sleep_for(Interpreter& py, Args args) {
  const double length = std::ceil(to_double(py, args[0]) * kNanosecondsPerSecond);
  if (std::isnan(length) || length < 0) fail(ErrorKind::Value, "sleep length must be non-negative");
  std::int64_t& slept = py.state<Sleep>().nanoseconds;
  if (length + static_cast<double>(slept) > 0x1p62)
    fail(ErrorKind::Overflow, "sleep length is too large");
  slept += static_cast<std::int64_t>(length);
  return Value::none();
}

constexpr python::NativeDef kFunctions[] = {
    {"time()", read_seconds, kWall},
    {"time_ns()", read_nanoseconds, kWall},
    {"monotonic()", read_seconds, kSteady},
    {"monotonic_ns()", read_nanoseconds, kSteady},
    {"perf_counter()", read_seconds, kSteady},
    {"perf_counter_ns()", read_nanoseconds, kSteady},
    {"process_time()", read_seconds, kProcessor},
    {"process_time_ns()", read_nanoseconds, kProcessor},
    {"sleep(seconds, /)", sleep_for},
};

}  // namespace
}  // namespace time_module

constinit const python::ModuleSpec kTimeModule{
    .name = "time",
    .functions = time_module::kFunctions,
    .lacks =
        "CLOCK_MONOTONIC CLOCK_PROCESS_CPUTIME_ID CLOCK_REALTIME CLOCK_THREAD_CPUTIME_ID altzone "
        "clock_getres clock_gettime clock_gettime_ns daylight "
        "get_clock_info mktime strptime struct_time thread_time "
        "thread_time_ns timezone tzname tzset",
};

}  // namespace tracelab::library
