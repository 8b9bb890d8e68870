#pragma once

// How NumPy's values pass between C++ and Python.

#include <optional>

#include "python/vm/interpreter.h"
#include "tensor/printing.h"
#include "tensor/tensor.h"

namespace tracelab::library::numpy {

// An np.ndarray of any rank, with the tensor's elements. Writing to it never changes the tensor.
// Strings become an object array of bytes.
python::Value make_array(python::Interpreter& py, Tensor tensor);
// What `.numpy()` gives: the same, but for rank 0 a typed scalar such as np.float32, or bytes.
python::Value make_array_or_scalar(python::Interpreter& py, Tensor tensor);

bool is_array(const python::Value& value);
// np.float32(1.5), np.True_. Ask this before asking for a float: an np.float64 is one too.
bool is_scalar(const python::Value& value);
// Either, unless it holds text or objects.
bool is_numeric(const python::Value& value);
// The elements of an array or typed scalar as they are now, mostly without a copy; no tensor for
// anything else. An array of str or bytes gives strings, and one of other objects a ValueError.
Tensor to_tensor(const python::Value& value);

// The class np.float32; `object` for strings.
python::Value scalar_type(python::Interpreter& py, DType dtype);
// np.dtype("float32").
python::Value make_dtype(python::Interpreter& py, DType dtype);
// Of an np.dtype, or of a class such as np.float32; nothing for anything else.
std::optional<DType> as_dtype(python::Interpreter& py, const python::Value& value);

// As np.set_printoptions left them. Tensors print by them too.
PrintOptions& print_options(python::Interpreter& py);

// `numpy._native`, for the library's table of modules.
extern const python::ModuleSpec kNativeModule;

}  // namespace tracelab::library::numpy
