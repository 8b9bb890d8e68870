#pragma once

#include <cstdint>

namespace tracelab::python {

// Each instruction with how many values it pops and pushes; `n` is its operand. The stack is empty
// between statements: what a statement must keep, such as a loop's iterator, goes in a slot.
//
// An instruction that can run Python pushes exactly one value, so that the result of the frame that
// it started can stand in for its own. That is why a store leaves None, to be popped.
// clang-format off
#define TRACELAB_OPCODES(X)                                                                       \
  X(Pop, 1, 0)                                                                                    \
  X(Copy, 0, 1)              /* the nth value from the top */                                     \
  X(Swap, 0, 0)              /* the top with the nth value */                                     \
  X(LoadConstant, 0, 1)                                                                           \
  /* Variables: n is a slot or a name. "Member" is a name in the class body being run. */         \
  X(LoadLocal, 0, 1)                                                                              \
  X(StoreLocal, 1, 0)                                                                             \
  X(DeleteLocal, 0, 0)                                                                            \
  X(ClearLocal, 0, 0)        /* bound or not */                                                   \
  X(MakeCell, 0, 0)                                                                               \
  X(LoadCell, 0, 1)                                                                               \
  X(StoreCell, 1, 0)                                                                              \
  X(DeleteCell, 0, 0)                                                                             \
  X(LoadGlobal, 0, 1)                                                                             \
  X(StoreGlobal, 1, 0)                                                                            \
  X(DeleteGlobal, 0, 0)                                                                           \
  X(LoadMember, 0, 1)                                                                             \
  X(StoreMember, 1, 0)                                                                            \
  X(DeleteMember, 0, 0)                                                                           \
  /* Attributes and items. A store has the value deepest. */                                      \
  X(LoadAttribute, 1, 1)                                                                          \
  X(LoadMethod, 1, 2)        /* function and self, or empty and the attribute */                  \
  X(StoreAttribute, 2, 1)                                                                         \
  X(DeleteAttribute, 1, 1)                                                                        \
  X(LoadItem, 2, 1)                                                                               \
  X(StoreItem, 3, 1)                                                                              \
  X(DeleteItem, 2, 1)                                                                             \
  /* Operators: n is the operator, or 1 to negate `is` and `in`. */                               \
  X(Unary, 1, 1)                                                                                  \
  X(Not, 1, 1)                                                                                    \
  X(Binary, 2, 1)                                                                                 \
  X(InPlace, 2, 1)                                                                                \
  X(Compare, 2, 1)                                                                                \
  X(Is, 2, 1)                                                                                     \
  X(In, 2, 1)                                                                                     \
  /* Jumps: n is the target, and `extra` the slot of an iterator. */                              \
  X(Jump, 0, 0)                                                                                   \
  X(JumpIfFalse, 1, 0)                                                                            \
  X(JumpIfTrue, 1, 0)                                                                             \
  X(ForIter, 0, 1)           /* at the end, jumps and pushes nothing */                           \
  X(Send, 1, 1)              /* at the end, jumps with the iterator's result */                   \
  X(GetIter, 1, 1)                                                                                \
  /* Calls: n counts the arguments, and `extra` is the constant that names the last ones. */      \
  X(Call, n + 1, 1)                                                                               \
  X(CallMethod, n + 2, 1)                                                                         \
  X(CallUnpacked, 3, 1)      /* callable, iterable, dict or None */                               \
  X(Return, 1, 0)                                                                                 \
  X(Yield, 1, 1)             /* `extra` is set when it follows a Send */                          \
  /* Displays. Those that add to a container leave it on the stack. */                            \
  X(BuildTuple, n, 1)                                                                             \
  X(BuildList, n, 1)                                                                              \
  X(BuildDict, 2 * n, 1)                                                                          \
  X(BuildSlice, 3, 1)                                                                             \
  X(BuildString, n, 1)                                                                            \
  X(ListAppend, 2, 1)                                                                             \
  X(ListExtend, 2, 1)                                                                             \
  X(ListToTuple, 1, 1)                                                                            \
  X(ListToSet, 1, 1)                                                                              \
  X(DictInsert, 3, 1)                                                                             \
  X(DictUpdate, 2, 1)        /* n is 1 for a call's keywords, which must not repeat */            \
  X(Format, 2, 1)            /* value, spec; n is the conversion's letter */                      \
  X(Unpack, 1, n)            /* the first item on top; `extra` is the starred target */           \
  /* Definitions. */                                                                              \
  X(MakeFunction, n, 1)      /* defaults, keyword defaults, annotations; `extra` is the code */   \
  X(LoadClassBuilder, 0, 1)                                                                       \
  X(Annotate, 1, 1)                                                                               \
  X(Import, 0, 1)                                                                                 \
  X(ImportFrom, 1, 1)                                                                             \
  X(ImportAll, 1, 1)                                                                              \
  /* Exceptions. `extra` is the slot of the one that was caught. */                               \
  X(Raise, n, 0)             /* nothing, an exception, or one and its cause */                    \
  X(Reraise, 1, 0)                                                                                \
  X(FailAssertion, n, 0)                                                                          \
  X(EnterHandler, 0, 0)      /* n is the slot that keeps the exception handled so far */          \
  X(LeaveHandler, 0, 0)                                                                           \
  X(MatchException, 1, 1)                                                                         \
  X(EnterWith, 1, 1)         /* n is the slot for `__exit__` */                                   \
  X(ExitWith, 0, 1)                                                                               \
  /* Patterns. Each gives the values for its subpatterns, or None. */                             \
  X(MatchSequence, 1, 1)     /* n and `extra` as for Unpack */                                    \
  X(MatchMapping, 2, 1)      /* subject, keys; n is 1 to add a dict of the rest */                \
  X(MatchClass, 3, 1)        /* subject, class, keywords; n counts positional patterns */         \
  X(Unsupported, 0, 1)       /* n names the feature */
// clang-format on

enum class Op : std::uint8_t {
#define TRACELAB_ENUMERATOR(name, pops, pushes) name,
  TRACELAB_OPCODES(TRACELAB_ENUMERATOR)
#undef TRACELAB_ENUMERATOR
};

inline constexpr std::int32_t kNoOperand = -1;

struct Instruction {
  Op op;
  std::int32_t operand = 0;
  std::int32_t extra = kNoOperand;
  // Where an exception raised here goes, alone on the stack; or kNoOperand.
  std::int32_t handler = kNoOperand;
};

struct StackEffect {
  std::int32_t pops;
  std::int32_t pushes;
};

StackEffect stack_effect(const Instruction& instruction);

}  // namespace tracelab::python
