#include "codegen/code.h"

#include <memory>
#include <utility>

#include "base/inbox.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// clang-format off
EM_JS_DEPS(tracelab_codegen, "$wasmTable,$freeTableIndexes");

EM_JS(bool, tracelab_is_memory_shared, (), { return !(wasmMemory.buffer instanceof ArrayBuffer); });

// Gives the function's place in this thread's table, or 0. Each import is an address and an arity.
// A host may put off validating until the call, which would be too late to fall back.
EM_JS(int, tracelab_add_function, (const char* bytes, int size, const void* imports, int count), {
  try {
    const given = {"memory": wasmMemory};
    const words = new Uint32Array(wasmMemory.buffer, imports, 2 * count);
    for (let i = 0; i < count; ++i) given[i] = wasmTable.get(words[2 * i]);
    const copy = new Uint8Array(wasmMemory.buffer, bytes, size).slice();
    if (!WebAssembly.validate(copy)) return 0;
    const module = new WebAssembly.Module(copy);
    const run = new WebAssembly.Instance(module, {"e": given}).exports["run"];
    const place = freeTableIndexes.pop() ?? wasmTable.grow(1);
    wasmTable.set(place, run);
    return place;
  } catch {
    return 0;
  }
});

EM_JS(void, tracelab_remove_function, (int place), {
  wasmTable.set(place, null);
  freeTableIndexes.push(place);
});
// clang-format on
#else
static bool tracelab_is_memory_shared() { return false; }
static int tracelab_add_function(const char*, int, const void*, int) { return 0; }
static void tracelab_remove_function(int /*place*/) {}
#endif

namespace tracelab::codegen {

// Its errand is to leave its thread's table.
struct Code::Instance final : Errand {
  void run() override { tracelab_remove_function(place); }

  std::shared_ptr<Inbox> thread;
  int place = 0;
  Instance* sibling = nullptr;
};

Code::Code(const Assembler& assembler) : module_{assembler.finish(tracelab_is_memory_shared())} {}

Code::~Code() {
  for (Instance* next = instances_.load(); next != nullptr;) {
    std::unique_ptr<Instance> instance{std::exchange(next, next->sibling)};
    const std::shared_ptr<Inbox> thread = std::move(instance->thread);
    if (instance->place != 0) thread->post(std::move(instance));
  }
}

Code::Function Code::function() const {
  const std::shared_ptr<Inbox>& thread = Inbox::of_this_thread();
  Instance* instance = instances_.load(std::memory_order_acquire);
  while (instance != nullptr && instance->thread != thread) instance = instance->sibling;
  if (instance == nullptr) {
    thread->run_errands();
    instance = new Instance;
    instance->thread = thread;
    instance->place = tracelab_add_function(module_.bytes.data(), std::ssize(module_.bytes),
                                            module_.imports.data(), std::ssize(module_.imports));
    while (!instances_.compare_exchange_weak(instance->sibling, instance)) {
    }
  }
  // A pointer to a function is its place in the table.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<Function>(std::intptr_t{instance->place});
}

}  // namespace tracelab::codegen
