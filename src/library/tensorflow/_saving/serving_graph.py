"""The nodes through which a session runs a SavedModel: variables, signatures and a saver."""

from collections.abc import Sequence
from typing import Any

from tensorflow._core import Tensor, Variable, constant, string
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._saving.objects import OBJECT_GRAPH_KEY, base_name
from tensorflow._saving.signatures import INIT_KEY, arguments_of
from tensorflow._saving.structures import shape_fields

_BUNDLE_FORMAT = 2


def _type(value: Any) -> dict[str, Any]:
    return {"type": value.dtype.as_datatype_enum}


def _types(values: Sequence[Any]) -> dict[str, Any]:
    return {"list": {"type": [value.dtype.as_datatype_enum for value in values]}}


def _tensor_info(name: str, tensor: Tensor) -> dict[str, Any]:
    dtype = tensor.dtype.as_datatype_enum
    return {"name": name, "dtype": dtype, "tensor_shape": shape_fields(tensor.shape)}


class ServingGraph:
    def __init__(self) -> None:
        self.nodes: list[dict[str, Any]] = []
        # Each name in use, with the last suffix that was tried for it.
        self._names: dict[str, int] = {}

    def _unique(self, wanted: str) -> str:
        plain = "".join(c if (c.isascii() and c.isalnum()) or c in "_./-" else "_" for c in wanted)
        plain = name = plain if plain[:1].isalnum() else f"node{plain}"
        while name in self._names:
            self._names[plain] += 1
            name = f"{plain}_{self._names[plain]}"
        self._names[name] = 0
        return name

    def _add(self, op: str, inputs: Sequence[str] = (), name: str = "", **attrs: Any) -> str:
        name = self._unique(name or op)
        self.nodes.append({"name": name, "op": op, "input": inputs, "attr": attrs})
        return name

    def add_constant(self, value: Tensor, name: str = "") -> str:
        return self._add("Const", (), name, dtype=_type(value), value={"tensor": value})

    def add_variable(self, variable: Variable) -> str:
        shape = {"shape": shape_fields(variable.shape)}
        name = self._add("VarHandleOp", (), base_name(variable), dtype=_type(variable), shape=shape)
        self.nodes[-1]["attr"]["shared_name"] = {"s": name}
        return name

    def add_placeholder(self, like: Tensor, name: str) -> str:
        shape = {"shape": shape_fields(like.shape)}
        return self._add("Placeholder", (), name, dtype=_type(like), shape=shape)

    def add_signature(self, key: str, function: ConcreteFunction, captures: list[str]) -> Any:
        """Returns its SignatureDef."""
        arguments = arguments_of(function)
        feeds = {name: self.add_placeholder(t, f"{key}_{name}") for name, t in arguments.items()}
        is_stateful = function.function_def.signature.is_stateful
        call = self._add(
            "StatefulPartitionedCall" if is_stateful else "PartitionedCall",
            [*feeds.values(), *captures],
            Tin=_types(function.inputs),
            Tout=_types(function.outputs),
            f={"func": {"name": function.name.decode()}},
        )
        outputs = enumerate(zip(sorted(function.structured_outputs), function.outputs))
        return {
            "inputs": {name: _tensor_info(f"{feeds[name]}:0", t) for name, t in arguments.items()},
            "outputs": {name: _tensor_info(f"{call}:{at}", t) for at, (name, t) in outputs},
            "method_name": "tensorflow/serving/predict",
        }

    def add_table_import(self, inputs: Sequence[str], keys: Tensor, values: Tensor) -> str:
        """Returns a node that has a value once the table is filled."""
        filled = self._add("LookupTableImportV2", inputs, Tin=_type(keys), Tout=_type(values))
        return self._add("Identity", [inputs[1], f"^{filled}"], T=_type(keys))

    def add_init_op(self) -> Any:
        """Returns its SignatureDef. Once the variables are restored, nothing is left to do."""
        info = {"name": self._add("NoOp"), "tensor_shape": {"unknown_rank": True}}
        return {"outputs": {INIT_KEY: info}}

    def add_saver(self, variables: dict[str, tuple[str, Variable]], objects: bytes) -> Any:
        """Takes each variable with its node, by its key in the bundle. Returns the SaverDef."""
        description = constant(objects)
        keys = [*variables, OBJECT_GRAPH_KEY]
        dtypes = _types([*[variable for _, variable in variables.values()], description])
        path = self.add_placeholder(constant("", string), "saver_filename")
        place = [
            path,
            self.add_constant(constant(keys), "saver/tensor_names"),
            self.add_constant(constant([""] * len(keys)), "saver/shape_and_slices"),
        ]
        restored = self._add("RestoreV2", place, "saver/RestoreV2", dtypes=dtypes)
        assignments, values = [], []
        for at, (node, variable) in enumerate(variables.values()):
            dtype, inputs = _type(variable), [node, f"{restored}:{at}"]
            assignments.append(self._add("AssignVariableOp", inputs, f"{node}/Assign", dtype=dtype))
            values.append(self._add("ReadVariableOp", [node], f"{node}/Read", dtype=dtype))
        values.append(self.add_constant(description, "saver/object_graph"))
        saved = self._add("SaveV2", [*place, *values], "saver/SaveV2", dtypes=dtypes)
        done = self._add("Identity", [path, f"^{saved}"], "saver/saved", T=_type(description))
        restore = self._add("NoOp", [f"^{each}" for each in assignments], "saver/restore_all")
        return {
            "filename_tensor_name": f"{path}:0",
            "save_tensor_name": f"{done}:0",
            "restore_op_name": restore,
            "version": _BUNDLE_FORMAT,
        }
