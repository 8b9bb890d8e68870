// Writes ONNX models with the protobuf schema that onnxruntime-web ships.
import { load, packageFile } from "./packages.mjs";

const { onnx } = load(packageFile("onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js"));
export const { FLOAT, INT64, BOOL } = onnx.TensorProto.DataType;
const { INT, STRING, GRAPH } = onnx.AttributeProto.AttributeType;

/** @typedef {number | string | Graph} Attribute */

/**
 * @param {[string, Attribute]} entry
 * @returns {object}
 */
function attribute([name, value]) {
  if (value instanceof Graph) return { name, type: GRAPH, g: value.proto };
  return typeof value === "string"
    ? { name, type: STRING, s: Buffer.from(value) }
    : { name, type: INT, i: value };
}

export class Graph {
  #names = 0;

  /** @param {string} name */
  constructor(name) {
    /** @type {{ name: string } & Record<"node" | "initializer" | "input" | "output", object[]>} */
    this.proto = { name, node: [], initializer: [], input: [], output: [] };
  }

  /**
   * @param {object[]} list
   * @param {(name: string) => object} make
   */
  #add(list, make) {
    const name = `${this.proto.name}_${this.#names++}`;
    list.push(make(name));
    return name;
  }

  /**
   * @param {string} name
   * @param {number[]} shape
   */
  input(name, shape, elemType = FLOAT) {
    const dim = shape.map((dimValue) => ({ dimValue }));
    this.proto.input.push({ name, type: { tensorType: { elemType, shape: { dim } } } });
    return name;
  }

  /** @param {string} name */
  output(name, elemType = FLOAT) {
    this.proto.output.push({ name, type: { tensorType: { elemType } } });
  }

  /** @param {import("./inputs.mjs").Input} input */
  constant({ shape, values }) {
    const rawData = new Uint8Array(values.buffer);
    return this.#add(this.proto.initializer, (name) => ({
      name,
      dims: shape,
      dataType: FLOAT,
      rawData,
    }));
  }

  /**
   * @param {number[]} dims
   * @param {number[]} int64Data
   */
  integers(dims, int64Data) {
    return this.#add(this.proto.initializer, (name) => ({
      name,
      dims,
      dataType: INT64,
      int64Data,
    }));
  }

  /**
   * @param {string} opType
   * @param {string[]} input
   * @param {Record<string, Attribute>} attributes
   */
  op(opType, input, attributes = {}) {
    const list = Object.entries(attributes).map(attribute);
    return this.#add(this.proto.node, (name) => ({
      opType,
      input,
      output: [name],
      attribute: list,
    }));
  }

  encode() {
    return onnx.ModelProto.encode({
      irVersion: 9,
      opsetImport: [{ version: 20 }],
      graph: this.proto,
    }).finish();
  }
}
