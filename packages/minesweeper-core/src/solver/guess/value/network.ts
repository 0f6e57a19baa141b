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
  readonly #layers: readonly Layer[];

  constructor(model: Model) {
    const scaled = (values: readonly number[]): Float64Array =>
      new Float64Array(values).map((value) => value / model.unit);
    this.#model = model;
    this.#inputs = new Float64Array(model.centres.length);
    this.#linear = scaled(model.linear);
    this.#layers = model.layers.map(({ weights, biases }) => ({
      weights: scaled(weights),
      biases: scaled(biases),
      outputs: new Float64Array(biases.length),
    }));
  }

  winChance(features: readonly number[]): number {
    const { centres, spreads } = this.#model;
    let values = this.#inputs;
    for (let at = 0; at < values.length; at++)
      values[at] = (features[at] - centres[at]) / spreads[at];
    const linear = dot(this.#linear, 0, values);
    for (const { weights, biases, outputs } of this.#layers) {
      const isHidden = outputs.length > 1;
      for (let at = 0; at < outputs.length; at++) {
        const sum = biases[at] + dot(weights, at * values.length, values);
        outputs[at] = isHidden ? squareplus(sum) : sum;
      }
      values = outputs;
    }
    return Math.min(1, Math.exp(linear + values[0]));
  }
}

/** It keeps three sums, so that no addition has to wait for the one before. */
function dot(weights: Float64Array, first: number, values: Float64Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let at = 0;
  for (; at + 2 < values.length; at += 3) {
    a += weights[first + at] * values[at];
    b += weights[first + at + 1] * values[at + 1];
    c += weights[first + at + 2] * values[at + 2];
  }
  for (; at < values.length; at++) a += weights[first + at] * values[at];
  return a + b + c;
}

/** A smooth ReLU. */
function squareplus(value: number): number {
  return (value + Math.sqrt(value * value + 1)) / 2;
}
