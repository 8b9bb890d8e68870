#include "codegen/assembler.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace tracelab::codegen {
namespace {

using std::string_view_literals::operator""sv;

constexpr char kInt32Type = 0x7f;
constexpr char kVectorType = 0x7b;
constexpr char kSimdPrefix = '\xfd';
constexpr char kLocalSet = 0x21;

enum class Section : char { Types = 1, Imports = 2, Functions = 3, Exports = 7, Bodies = 10 };

// The exported function's, then those of imports with two pointers and with three.
constexpr std::string_view kFunctionTypes =
    "\x03"
    "\x60\x04\x7f\x7f\x7f\x7f\x01\x7f"
    "\x60\x03\x7f\x7f\x7e\x00"
    "\x60\x04\x7f\x7f\x7f\x7e\x00"sv;
// With limits that every memory of its kind fits.
constexpr std::string_view kOwnMemory =
    "\x01"
    "e"
    "\x06memory\x02\x00\x00"sv;
constexpr std::string_view kSharedMemory =
    "\x01"
    "e"
    "\x06memory\x02\x03\x00\x80\x80\x04"sv;

// LEB128. A signed number that is not negative also reads as the unsigned one.
void put_number(std::string& out, std::int64_t value) {
  for (; value < -64 || value >= 64; value >>= 7) out += static_cast<char>((value & 0x7f) | 0x80);
  out += static_cast<char>(value & 0x7f);
}

void put_sized(std::string& out, std::string_view bytes) {
  put_number(out, std::ssize(bytes));
  out += bytes;
}

void put_section(std::string& out, Section section, std::string_view bytes) {
  out += std::to_underlying(section);
  put_sized(out, bytes);
}

}  // namespace

Local Assembler::add_local(char type) {
  local_types_ += type;
  return kEnd + local_types_.size();
}

Local Assembler::add_integer() { return add_local(kInt32Type); }

Local Assembler::add_vector() { return add_local(kVectorType); }

Local Assembler::constant(const Bytes16& bits) {
  const auto [place, is_new] = constants_.try_emplace(bits);
  if (is_new) place->second = add_vector();
  return place->second;
}

Assembler& Assembler::op(Op code) {
  body_ += static_cast<char>(code);
  return *this;
}

Assembler& Assembler::open(Op code) {
  op(code).body_ += '\x40';
  return *this;
}

Assembler& Assembler::branch(Op code, int depth) {
  put_number(op(code).body_, depth);
  return *this;
}

bool Assembler::is_watched(Local local) const {
  return watcher != nullptr && local > kEnd && local_types_[local - kEnd - 1] == kVectorType;
}

Assembler& Assembler::get(Local local) {
  if (is_watched(local)) watcher->on_get(local);
  put_number(body_ += '\x20', local);
  return *this;
}

Assembler& Assembler::set(Local local) {
  if (is_watched(local)) watcher->on_set(local);
  put_number(body_ += kLocalSet, local);
  return *this;
}

Assembler& Assembler::integer(std::int64_t value) {
  put_number(body_ += '\x41', static_cast<std::int32_t>(value));
  return *this;
}

Assembler& Assembler::load_integer(std::int64_t offset) {
  put_number(body_ += "\x28\x02", offset);
  return *this;
}

Assembler& Assembler::truncate_to_int64() {
  body_ += "\xfc\x06";
  return *this;
}

Assembler& Assembler::call(Import function, std::int64_t count) {
  const auto index =
      std::ranges::find(imports_, function.address, &Import::address) - imports_.begin();
  if (index == std::ssize(imports_)) imports_.push_back(function);
  put_number(body_ += '\x42', count);
  put_number(body_ += '\x10', index);
  return *this;
}

Assembler& Assembler::simd(Simd code) {
  put_number(body_ += kSimdPrefix, std::to_underlying(code));
  return *this;
}

Assembler& Assembler::memory(Simd code, std::int64_t offset) {
  put_number(simd(code).body_ += '\0', offset);
  return *this;
}

Assembler& Assembler::lane(int index) {
  body_ += static_cast<char>(index);
  return *this;
}

Assembler& Assembler::shuffle(const Bytes16& picks) {
  body_.append({kSimdPrefix, '\x0d'}).append(picks.begin(), picks.end());
  return *this;
}

std::string Assembler::take_since(std::size_t size) {
  std::string taken = body_.substr(size);
  body_.resize(size);
  return taken;
}

Module Assembler::finish(bool is_memory_shared) const {
  std::string imports;
  put_number(imports, std::ssize(imports_) + 1);
  imports += is_memory_shared ? kSharedMemory : kOwnMemory;
  for (std::size_t index = 0; index < imports_.size(); ++index) {
    put_sized(imports, "e");
    put_sized(imports, std::to_string(index));
    imports.append({'\0', static_cast<char>(imports_[index].pointers - 1)});
  }

  std::string exports{"\x01\x03run\x00"sv};
  put_number(exports, std::ssize(imports_));

  std::vector<Bytes16> constants;
  constants.reserve(constants_.size());
  std::string function;
  put_number(function, std::ssize(local_types_));
  for (const char type : local_types_) function.append({'\x01', type});
  for (const auto& [bits, local] : constants_) {
    // A load from an offset to address 0.
    function += "\x41\x00\xfd\x00\x00"sv;
    put_number(function, reinterpret_cast<std::intptr_t>(&constants.emplace_back(bits)));
    put_number(function += kLocalSet, local);
  }
  function += body_;
  function += static_cast<char>(Op::End);
  std::string bodies = "\x01";
  put_sized(bodies, function);

  std::string bytes{"\0asm\x01\0\0\0"sv};
  put_section(bytes, Section::Types, kFunctionTypes);
  put_section(bytes, Section::Imports, imports);
  put_section(bytes, Section::Functions, "\x01\x00"sv);
  put_section(bytes, Section::Exports, exports);
  put_section(bytes, Section::Bodies, bodies);
  return {std::move(bytes), imports_, std::move(constants)};
}

}  // namespace tracelab::codegen
