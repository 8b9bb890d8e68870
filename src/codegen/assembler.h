#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tracelab::codegen {

// The index of a function's parameter or local variable.
using Local = std::uint32_t;
using Bytes16 = std::array<std::uint8_t, 16>;

enum class Op : std::uint8_t {
  Block = 0x02,
  Loop = 0x03,
  If = 0x04,
  End = 0x0b,
  Branch = 0x0c,
  BranchIf = 0x0d,
  Select = 0x1b,
  IsZero = 0x45,
  Less = 0x49,
  Add = 0x6a,
  Subtract = 0x6b,
  Multiply = 0x6c,
  Divide = 0x6e,
  Remainder = 0x70,
  Float32FromInt64 = 0xb4,
  Float64FromInt64 = 0xb9,
};

// Those that are the same for every type of lane, or convert; arithmetic is in vectors.cpp.
enum class Simd : std::uint16_t {
  Load = 0x00,
  Load8Splat = 0x07,
  Load32Splat = 0x09,
  Load64Splat = 0x0a,
  Store = 0x0b,
  ExtractInt32 = 0x1b,
  ExtractInt64 = 0x1d,
  ReplaceInt64 = 0x1e,
  ReplaceFloat32 = 0x20,
  ExtractFloat64 = 0x21,
  ReplaceFloat64 = 0x22,
  BitSelect = 0x52,
  AnyTrue = 0x53,
  // Those for 16, 32 and 64 bits follow each of these two.
  Load8Lane = 0x54,
  Store8Lane = 0x58,
  Float32FromFloat64 = 0x5e,
  Float64FromFloat32 = 0x5f,
  Int16FromUInt8 = 0x89,
  Int32FromUInt16 = 0xa9,
  Int64FromInt32 = 0xc7,
  Int32FromFloat32 = 0xf8,
  Float32FromInt32 = 0xfa,
  Int32FromFloat64 = 0xfc,
  Float64FromInt32 = 0xfe,
};

// A function of the engine's own that a module calls: some pointers, then a 64-bit count.
struct Import {
  std::uintptr_t address = 0;
  int pointers = 0;
};

struct Module {
  std::string bytes;
  std::vector<Import> imports;
  // The code has their address.
  std::vector<Bytes16> constants;
};

// Writes a Wasm module that imports the engine's memory and exports one function, of these four
// parameters and an integer result.
class Assembler {
 public:
  // An array with a pointer to each of the program's buffers.
  static constexpr Local kBuffers = 0;
  // Memory that is the calling thread's own.
  static constexpr Local kScratch = 1;
  static constexpr Local kBegin = 2;
  static constexpr Local kEnd = 3;

  // Is told of each use of a vector local.
  class Watcher {
   public:
    virtual void on_get(Local local) = 0;
    virtual void on_set(Local local) = 0;

   protected:
    ~Watcher() = default;
  };
  Watcher* watcher = nullptr;

  Local add_integer();
  Local add_vector();
  // Loaded once, at the start of the function. V8 would build an immediate anew in every turn of
  // a loop that has a second exit.
  Local constant(const Bytes16& bits);

  Assembler& op(Op code);
  // Starts a Block, Loop or If that leaves no value.
  Assembler& open(Op code);
  Assembler& branch(Op code, int depth);
  Assembler& get(Local local);
  Assembler& set(Local local);
  Assembler& integer(std::int64_t value);
  Assembler& load_integer(std::int64_t offset);
  Assembler& truncate_to_int64();
  // With the pointers on the stack.
  Assembler& call(Import function, std::int64_t count);

  Assembler& simd(Simd code);
  Assembler& memory(Simd code, std::int64_t offset);
  // Completes an instruction that names a lane.
  Assembler& lane(int index);
  Assembler& shuffle(const Bytes16& picks);

  // In bytes.
  [[nodiscard]] std::size_t size() const { return body_.size(); }
  // Takes out the instructions that came after it had this size.
  std::string take_since(std::size_t size);
  void append(const std::string& instructions) { body_ += instructions; }

  [[nodiscard]] Module finish(bool is_memory_shared) const;

 private:
  Local add_local(char type);
  [[nodiscard]] bool is_watched(Local local) const;

  std::string local_types_;
  std::map<Bytes16, Local> constants_;
  std::vector<Import> imports_;
  std::string body_;
};

}  // namespace tracelab::codegen
