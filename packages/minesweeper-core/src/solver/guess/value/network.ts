// The value network: a small multilayer perceptron, from a position's features to its chance of
// being won. training/fit.py writes its weights, and must compute the same function.

/** As stored. Weights and biases are whole numbers, to be divided by `unit`. */
export interface Model {
  readonly unit: number;
  /** Each feature's mean and standard deviation in training. */
  readonly centres: readonly number[];
  readonly spreads: readonly number[];
  /** Weights from the inputs straight to the output. */
  readonly linear: readonly number[];
  /** A layer's weights are in rows, one for each of its outputs. */
  readonly layers: readonly { readonly weights: number[]; readonly biases: number[] }[];
}

interface Layer {
  readonly weights: Float64Array;
  readonly biases: Float64Array;
  readonly outputs: Float64Array;
}

export class Network {
  readonly #model: Model;
  readonly #inputs: Float64Array;
  readonly #linear: Float64Array;
  readonly #hidden: readonly Layer[];
  readonly #output: Layer;

  constructor(model: Model) {
    const scaled = (values: readonly number[]): Float64Array =>
      new Float64Array(values).map((value) => value / model.unit);
    this.#model = model;
    this.#inputs = new Float64Array(model.centres.length);
    this.#linear = scaled(model.linear);
    const layers = model.layers.map(({ weights, biases }) => ({
      weights: scaled(weights),
      biases: scaled(biases),
      outputs: new Float64Array(biases.length),
    }));
    this.#hidden = layers.slice(0, -1);
    this.#output = layers[layers.length - 1];
  }

  winChance(features: readonly number[]): number {
    const { centres, spreads } = this.#model;
    let values = this.#inputs;
    for (let at = 0; at < values.length; at++)
      values[at] = (features[at] - centres[at]) / spreads[at];
    const linear = dot(this.#linear, values);
    for (const layer of this.#hidden) values = activate(layer, values);
    return Math.min(
      1,
      Math.exp(linear + this.#output.biases[0] + dot(this.#output.weights, values)),
    );
  }
}

/** Four rows at a time share each read of an input, so a layer's size must be a multiple of four. */
function activate({ weights, biases, outputs }: Layer, inputs: Float64Array): Float64Array {
  const size = inputs.length;
  for (let row = 0; row < outputs.length; row += 4) {
    let a = biases[row];
    let b = biases[row + 1];
    let c = biases[row + 2];
    let d = biases[row + 3];
    for (let column = 0, at = row * size; column < size; column++, at++) {
      const input = inputs[column];
      a += input * weights[at];
      b += input * weights[at + size];
      c += input * weights[at + 2 * size];
      d += input * weights[at + 3 * size];
    }
    outputs[row] = squareplus(a);
    outputs[row + 1] = squareplus(b);
    outputs[row + 2] = squareplus(c);
    outputs[row + 3] = squareplus(d);
  }
  return outputs;
}

function dot(weights: Float64Array, inputs: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < inputs.length; at++) sum += weights[at] * inputs[at];
  return sum;
}

/** A smooth ReLU. */
function squareplus(value: number): number {
  return (value + Math.sqrt(value * value + 1)) / 2;
}
