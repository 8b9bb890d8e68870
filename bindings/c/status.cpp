#include "status.h"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <new>

#include "base/budget.h"
#include "base/error.h"
#include "formats/byte_reader.h"

namespace tracelab::c_api {
namespace {

// A program in C decides for itself how long to run; but a damaged size is still refused.
constexpr Budgets kLibraryBudgets{
    .allocation_bytes = std::min<std::int64_t>(SIZE_MAX / 4, std::int64_t{4} << 30),
    .graph_nodes = INT32_MAX};

TF_Code code_of(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::FailedPrecondition: return TF_FAILED_PRECONDITION;
    case ErrorKind::NotFound: return TF_NOT_FOUND;
    case ErrorKind::OutOfRange: return TF_OUT_OF_RANGE;
    case ErrorKind::Recursion: return TF_RESOURCE_EXHAUSTED;
    case ErrorKind::Unimplemented: return TF_UNIMPLEMENTED;
    case ErrorKind::Unknown: return TF_UNKNOWN;
    default: return TF_INVALID_ARGUMENT;
  }
}

void set_from(TF_Status* status, TF_Code code, const Problem& problem) {
  TF_SetStatus(status, code,
               concat(problem.message, problem.fix.empty() ? "" : " ", problem.fix).c_str());
}

}  // namespace

void report_to(TF_Status* status, FunctionRef<void()> work, TF_Code if_damaged) noexcept {
  const BudgetScope budgets{kLibraryBudgets};
  try {
    TF_SetStatus(status, TF_OK, "");
    work();
  } catch (const formats::DamagedFile& error) {
    set_from(status, if_damaged, error);
  } catch (const Error& error) {
    set_from(status, code_of(error.kind), error);
  } catch (const Halt& halt) {
    const bool is_lacking = halt.reason == HaltReason::Unsupported;
    TF_SetStatus(status, is_lacking ? TF_UNIMPLEMENTED : TF_RESOURCE_EXHAUSTED, halt.what());
  } catch (const std::bad_alloc&) {
    TF_SetStatus(status, TF_RESOURCE_EXHAUSTED, "Out of memory.");
  } catch (const std::exception& exception) {
    TF_SetStatus(status, TF_INTERNAL, exception.what());
  }
}

}  // namespace tracelab::c_api

const char* TF_Version() { return "2.19.1"; }

TF_Status* TF_NewStatus() { return new TF_Status; }
void TF_DeleteStatus(TF_Status* status) { delete status; }

void TF_SetStatus(TF_Status* status, TF_Code code, const char* message) {
  if (status != nullptr) *status = {code, code == TF_OK || message == nullptr ? "" : message};
}

TF_Code TF_GetCode(const TF_Status* status) { return status->code; }
const char* TF_Message(const TF_Status* status) { return status->message.c_str(); }
