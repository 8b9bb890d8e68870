#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// What TensorFlow 1 had for tensor lists: a resource that changes in place. Its ops hand each other
// a meaningless float, the flow, to stay in order.
namespace tracelab::serving {
namespace {

class TensorArray final : public Opaque {
 public:
  TensorArray(const Attrs& attrs, std::int64_t size)
      : element_{.dtype = attrs.get<DType>("dtype"),
                 .shape = attrs.get<PartialShape>("element_shape")},
        grows_{attrs.get<bool>("dynamic_size")},
        forgets_{attrs.get<bool>("clear_after_read")},
        has_one_shape_{attrs.get<bool>("identical_element_shapes")} {
    if (size < 0) ops::reject("A TensorArray cannot have the size ", size, ".");
    resize(size);
  }

  // The one behind the kernel's first input, which must hold that dtype.
  static TensorArray& of(const KernelContext& op, std::optional<DType> dtype = {}) {
    auto* array = op.input(0).held<TensorArray>();
    if (array == nullptr) ops::reject("This handle does not lead to a TensorArray.");
    if (dtype && *dtype != array->element_.dtype) {
      ops::reject("The TensorArray holds ", name_of(array->element_.dtype), ", not ",
                  name_of(*dtype), ".");
    }
    return *array;
  }

  [[nodiscard]] std::int64_t size() const { return std::ssize(places_); }

  void narrow(const PartialShape& shape) {
    element_.shape = ops::merge_shapes(element_.shape, shape, "A TensorArray's elements");
  }

  [[nodiscard]] const Shape& element_shape() const {
    if (!element_.shape.is_fully_defined()) {
      ops::reject(
          "Nothing was written there, and the shape of the TensorArray's elements is not known.");
    }
    return element_.shape.dims();
  }

  void write(std::int64_t index, Tensor value) {
    if (grows_ && index >= size()) resize(index + 1);
    Place& place = at(index);
    if (place.value || place.was_read) {
      ops::reject("Place ", index, " of the TensorArray was already written or read.");
    }
    ops::merge_shapes(element_.shape, value.shape(), "A TensorArray's elements");
    if (has_one_shape_) narrow(value.shape());
    place.value = std::move(value);
  }

  Tensor read(std::int64_t index) {
    Place& place = at(index);
    if (std::exchange(place.was_read, true) && forgets_) {
      ops::reject("Place ", index, " of the TensorArray was cleared when it was first read.");
    }
    if (!place.value) return Tensor::zeros(element_.dtype, element_shape());
    return forgets_ ? std::move(place.value) : place.value;
  }

 private:
  struct Place {
    Tensor value;
    bool was_read = false;
  };

  void resize(std::int64_t size) {
    check_allocation(size, sizeof(Place));
    places_.resize(size);
  }

  Place& at(std::int64_t index) {
    if (index < 0 || index >= size())
      ops::reject("A TensorArray of size ", size(), " has no place ", index, ".");
    return places_[index];
  }

  TensorSpec element_;
  bool grows_;
  bool forgets_;
  bool has_one_shape_;
  std::vector<Place> places_;
};

void make_array(KernelContext& op) {
  const std::int64_t size = ops::only_integer(op.input(0), "The size");
  op.set_output(0,
                Tensor::handle(DType::Resource, std::make_shared<TensorArray>(op.attrs(), size)));
  op.set_output(1, Tensor::scalar(0.0F));
}

void write_to_array(KernelContext& op) {
  TensorArray::of(op, op.input(2).dtype())
      .write(ops::only_integer(op.input(1), "The index"), op.input(2));
  op.set_output(0, op.take_input(3));
}

void read_from_array(KernelContext& op) {
  TensorArray& array = TensorArray::of(op, op.attr<DType>("dtype"));
  op.set_output(0, array.read(ops::only_integer(op.input(1), "The index")));
}

void scatter_to_array(KernelContext& op) {
  const Tensor& rows = op.input(2);
  TensorArray& array = TensorArray::of(op, rows.dtype());
  ops::expect_rank_at_least(rows.shape(), 1, "The value to unstack");
  ops::merge_shapes(op.input(1).shape(), {rows.dim(0)}, "The indices and the rows");
  for (std::int64_t index = 0; index < rows.dim(0); ++index) {
    Tensor row{rows.dtype(), ops::dims_from(rows.shape(), 1)};
    row.copy_from(0, rows, index * row.size(), row.size());
    array.write(op.input(1).integer_at(index), std::move(row));
  }
  op.set_output(0, op.take_input(3));
}

void gather_from_array(KernelContext& op) {
  const DType dtype = op.attr<DType>("dtype");
  TensorArray& array = TensorArray::of(op, dtype);
  ops::expect_rank(op.input(1).shape(), 1, "The indices");
  array.narrow(op.attr<PartialShape>("element_shape"));
  Tensors rows;
  for (const std::int64_t index : op.input(1).integers()) rows.push_back(array.read(index));
  op.set_output(0, rows.empty()
                       ? Tensor{dtype, ops::concatenate_shapes({0}, array.element_shape()).dims()}
                       : compute(op, "Pack", std::move(rows)));
}

void concat_array(KernelContext& op) {
  TensorArray& array = TensorArray::of(op, op.attr<DType>("dtype"));
  if (array.size() == 0) unsupported("joining the elements of an empty TensorArray");
  Tensors parts;
  Shape lengths;
  for (std::int64_t index = 0; index < array.size(); ++index) {
    parts.push_back(array.read(index));
    ops::expect_rank_at_least(parts.back().shape(), 1, "An element to join");
    lengths.push_back(parts.back().dim(0));
  }
  parts.push_back(Tensor::scalar(0));
  op.set_output(0, compute(op, "ConcatV2", std::move(parts)));
  op.set_output(1, Tensor::of_integers(DType::Int64, lengths));
}

// An array lives for one run, in which the flow orders its ops.
constexpr Trait kUsesArray = Trait::Stateful | Trait::Unordered;

constinit const OpDef kTensorArrayOps[]{
    {.name = "TensorArrayV3",
     .inputs = "size: int32",
     .outputs = "handle: resource, flow: float32",
     .attrs = "dtype: type, element_shape: shape = unknown, dynamic_size: bool = false, "
              "clear_after_read: bool = true, identical_element_shapes: bool = false, "
              "tensor_array_name: string = ''",
     .traits = kUsesArray,
     .shape = scalar_outputs,
     .kernel = make_array},
    {.name = "TensorArrayWriteV3",
     .inputs = "handle: resource, index: int32, value: T, flow_in: float32",
     .outputs = "flow_out: float32",
     .attrs = "T: type",
     .traits = Trait::Stateful,
     .kernel = write_to_array},
    {.name = "TensorArrayScatterV3",
     .inputs = "handle: resource, indices: int32, value: T, flow_in: float32",
     .outputs = "flow_out: float32",
     .attrs = "T: type",
     .traits = Trait::Stateful,
     .kernel = scatter_to_array},
    {.name = "TensorArrayReadV3",
     .inputs = "handle: resource, index: int32, flow_in: float32",
     .outputs = "value: dtype",
     .attrs = "dtype: type",
     .traits = kUsesArray,
     .kernel = read_from_array},
    {.name = "TensorArrayGatherV3",
     .inputs = "handle: resource, indices: int32, flow_in: float32",
     .outputs = "value: dtype",
     .attrs = "dtype: type, element_shape: shape = unknown",
     .traits = kUsesArray,
     .kernel = gather_from_array},
    {.name = "TensorArrayConcatV3",
     .inputs = "handle: resource, flow_in: float32",
     .outputs = "value: dtype, lengths: int64",
     .attrs = "dtype: type, element_shape_except0: shape = unknown",
     .traits = kUsesArray,
     .kernel = concat_array},
    {.name = "TensorArraySizeV3",
     .inputs = "handle: resource, flow_in: float32",
     .outputs = "size: int32",
     .traits = kUsesArray,
     .shape = scalar_outputs,
     .kernel =
         [](KernelContext& op) {
           op.set_output(0, Tensor::scalar(static_cast<std::int32_t>(TensorArray::of(op).size())));
         }},
};

}  // namespace

std::span<const OpDef> tensor_array_ops() { return kTensorArrayOps; }

}  // namespace tracelab::serving
