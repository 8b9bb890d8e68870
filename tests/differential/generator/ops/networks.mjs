// Products of matrices, and the layers and losses of neural networks.
import { fixedSize } from "../types.mjs";
import { adds, anAxis, contracts, giving, keeps, large, sums, within } from "./recipe.mjs";

export const LINEAR_ALGEBRA = [
  ...giving(
    (t) => t.isNumber && t.rank > 1,
    (t, r) => {
      const inner = fixedSize(r);
      return contracts`(${t.spliced(-1, 1, inner)} @ ${t.shaped([inner, t.size(-1)])})`;
    },
    (t) =>
      contracts`tf.matmul(${t.spliced(-1, 1, 2)}, ${t.spliced(-2, 2, t.size(-1), 2)}, transpose_b=True)`,
    (t) => contracts`tf.tensordot(${t.spliced(-1, 1, 3)}, ${t.shaped([3, t.size(-1)])}, 1)`,
    (t, r) => keeps`tf.linalg.band_part(${t}, ${r.between(-1, 1)}, ${r.between(-1, 0)})`,
    (t) => adds`tf.nn.bias_add(${t}, ${t.shaped([t.size(-1)])})`,
  ),
  ...giving(
    (t) => t.isNumber && t.rank === 1,
    (t) => contracts`tf.linalg.matvec(${t.spliced(1, 0, 3)}, ${t.shaped([3])})`,
    (t) => keeps`tf.linalg.diag_part(${t.spliced(0, 0, t.size(0))})`,
  ),
  ...giving(
    (t) => t.isFloat && t.rank === 2,
    (t) => contracts`tf.einsum("i,j->ij", ${t.spliced(1, 1)}, ${t.row})`,
    (t) => contracts`tf.einsum("ki,kj->ij", ${t.shaped([2, t.size(0)])}, ${t.spliced(0, 1, 2)})`,
  ),
  ...giving(
    (t) => t.isNumber && t.rank === 0,
    (t) => sums`tf.linalg.trace(${t.shaped([3, 3])})`,
  ),
];

export const NETWORKS = [
  ...giving(
    (t) => t.isSmooth && t.rank > 0,
    (t, r) => within(1)`tf.nn.softmax(${t}, ${anAxis(t, r)})`,
    (t) => large`tf.nn.log_softmax(${t})`,
    (t, r) => within(1)`tf.math.l2_normalize(1 + tf.sigmoid(${t}), ${anAxis(t, r)})`,
    (t) => adds`tf.nn.sigmoid_cross_entropy_with_logits(tf.sigmoid(${t}), ${t.exact})`,
  ),
  ...giving(
    (t) => t.isSmooth && t.rank < 2,
    (t) =>
      large`tf.nn.sparse_softmax_cross_entropy_with_logits(${t.as("int32")} % 3, ${t.spliced(t.rank, 0, 3)})`,
    (t) => sums`tf.norm(1 + tf.sigmoid(${t.spliced(t.rank, 0, 2)}), axis=-1)`,
  ),
  ...giving(
    (t) => t.isSmooth && t.rank === 0,
    (t) => contracts`tf.nn.l2_loss(${t.shaped([3])})`,
  ),
  ...giving(
    (t) => t.isFloat && t.rank === 2,
    (t) =>
      contracts`tf.nn.relu(tf.matmul(${t.spliced(1, 1, 2).exact}, ${t.spliced(0, 1, 2).exact}) + ${t.row.exact})`,
  ),
  ...giving(
    (t) => t.dtype === "float32" && t.rank === 3,
    (t) =>
      contracts`tf.nn.conv1d(${t.spliced(2, 1, 2)}, ${t.shaped([2, 2, t.size(2)])}, 1, "SAME")`,
    (t) => keeps`tf.nn.max_pool1d(${t.exact}, 2, 1, "SAME")`,
  ),
];
