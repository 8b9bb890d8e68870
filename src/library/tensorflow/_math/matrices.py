"""Products, inverses and determinants of matrices."""

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, export, exported, op_scope, raw


@export("matmul", "linalg.matmul")
def matmul(
    a: object,
    b: object,
    transpose_a: bool = False,
    transpose_b: bool = False,
    adjoint_a: bool = False,
    adjoint_b: bool = False,
    a_is_sparse: bool = False,
    b_is_sparse: bool = False,
    output_type: object = None,
    grad_a: bool = False,
    grad_b: bool = False,
    name: str | None = None,
) -> Tensor:
    if (transpose_a and adjoint_a) or (transpose_b and adjoint_b):
        raise ValueError("A factor can be transposed or adjoint, not both")
    if a_is_sparse or b_is_sparse:
        unsupported("tf.matmul with a_is_sparse or b_is_sparse")
    flips_a, flips_b = transpose_a or adjoint_a, transpose_b or adjoint_b
    with op_scope(name, "MatMul") as name:
        a = convert_to_tensor(a, name="a")
        b = convert_to_tensor(b, dtype_hint=a.dtype, name="b")
        if output_type is not None and a.dtype != output_type:
            unsupported("tf.matmul with an output_type unlike that of its factors")
        if a.shape.rank in (2, 1, 0) and b.shape.rank in (2, 1, 0):
            return raw.MatMul(
                a,
                b,
                transpose_a=flips_a,
                transpose_b=flips_b,
                grad_a=grad_a,
                grad_b=grad_b,
                name=name,
            )
        return raw.BatchMatMulV2(
            a, b, adj_x=flips_a, adj_y=flips_b, grad_x=grad_a, grad_y=grad_b, name=name
        )


@export("linalg.matvec")
def matvec(
    a: object,
    b: object,
    transpose_a: bool = False,
    adjoint_a: bool = False,
    a_is_sparse: bool = False,
    b_is_sparse: bool = False,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "MatVec"):
        column = raw.ExpandDims(b, -1)
        product = matmul(a, column, transpose_a, False, adjoint_a, False, a_is_sparse, b_is_sparse)
        return raw.Squeeze(product, squeeze_dims=[-1])


@export("linalg.adjoint")
def adjoint(matrix: object, name: str | None = None) -> Tensor:
    with op_scope(name, "adjoint"):
        return exported("linalg.matrix_transpose")(convert_to_tensor(matrix, name="matrix"))


@export("linalg.trace")
def trace(x: object, name: str | None = None) -> Tensor:
    with op_scope(name, "Trace") as name:
        return raw.Sum(
            exported("linalg.diag_part")(convert_to_tensor(x, name="x")), [-1], name=name
        )


@export("linalg.solve")
def solve(matrix: object, rhs: object, adjoint: bool = False, name: str | None = None) -> Tensor:
    return raw.MatrixSolve(matrix, rhs, adjoint=adjoint, name=name)


@export("linalg.inv")
def inv(input: object, adjoint: bool = False, name: str | None = None) -> Tensor:
    return raw.MatrixInverse(input, adjoint=adjoint, name=name)


@export("linalg.det")
def det(input: object, name: str | None = None) -> Tensor:
    return raw.MatrixDeterminant(input, name=name)


@export("linalg.cholesky")
def cholesky(input: object, name: str | None = None) -> Tensor:
    return raw.Cholesky(input, name=name)


@export("linalg.logdet")
def logdet(matrix: object, name: str | None = None) -> Tensor:
    with op_scope(name, "logdet"):
        diagonal = exported("linalg.diag_part")(cholesky(matrix))
        return 2.0 * raw.Sum(raw.Log(diagonal), [-1])


@export("linalg.cross")
def cross(a: object, b: object, name: str | None = None) -> Tensor:
    return raw.Cross(a, b, name=name)
