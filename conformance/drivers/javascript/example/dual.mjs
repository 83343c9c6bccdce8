// A tiny library to try a driver on: arrays of doubles, and forward-mode derivatives.

export class Tensor {
  constructor(shape, data) {
    this.shape = shape;
    this.data = data;
  }
}

// A value with its tangent. Each jvp has a level of its own, so that nested ones don't mix.
class Dual extends Tensor {
  constructor(level, primal, tangent) {
    super(primal.shape, primal.data);
    this.level = level;
    this.primal = primal;
    this.tangent = tangent;
  }
}

const sizeOf = (shape) => shape.reduce((a, b) => a * b, 1);
const filled = (shape, f) =>
  new Tensor(
    shape,
    Array.from({ length: sizeOf(shape) }, (_, i) => f(i)),
  );
const zeros = (shape) => filled(shape, () => 0);

function primalAndTangent(x, level) {
  return x.level === level ? [x.primal, x.tangent] : [x, zeros(x.shape)];
}

// `rule` gets the primals, the tangents and the result.
function primitive(evaluate, rule) {
  const apply = (...xs) => {
    const level = Math.max(...xs.map((x) => x.level ?? 0));
    if (level === 0) return evaluate(...xs);
    const pairs = xs.map((x) => primalAndTangent(x, level));
    const [primals, tangents] = [0, 1].map((i) => pairs.map((pair) => pair[i]));
    const result = apply(...primals);
    return new Dual(level, result, rule(primals, tangents, result));
  };
  return apply;
}

function broadcastShape(shapes) {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from({ length: rank }, (_, axis) => {
    const sizes = new Set(shapes.map((shape) => shape.at(axis - rank) ?? 1));
    sizes.delete(1);
    if (sizes.size > 1) throw new TypeError(`can't broadcast ${JSON.stringify(shapes)}`);
    return [...sizes][0] ?? 1;
  });
}

// The element of `x` that broadcasting puts at `place` in an array of `shape`.
function elementAt(x, shape, place) {
  let [offset, stride, rest] = [0, 1, place];
  for (let axis = -1; axis >= -x.shape.length; axis--) {
    offset += (rest % x.shape.at(axis)) * stride;
    stride *= x.shape.at(axis);
    rest = Math.floor(rest / shape.at(axis));
  }
  return x.data[offset];
}

function elementwise(f, rule) {
  return primitive((...xs) => {
    const shape = broadcastShape(xs.map((x) => x.shape));
    return filled(shape, (place) => f(...xs.map((x) => elementAt(x, shape, place))));
  }, rule);
}

export const add = elementwise(
  (x, y) => x + y,
  (_, [dx, dy]) => add(dx, dy),
);
export const subtract = elementwise(
  (x, y) => x - y,
  (_, [dx, dy]) => subtract(dx, dy),
);
export const multiply = elementwise(
  (x, y) => x * y,
  ([x, y], [dx, dy]) => add(multiply(dx, y), multiply(x, dy)),
);
export const divide = elementwise(
  (x, y) => x / y,
  ([, y], [dx, dy], z) => divide(subtract(dx, multiply(z, dy)), y),
);
export const negative = elementwise(
  (x) => -x,
  (_, [dx]) => negative(dx),
);
export const sin = elementwise(Math.sin, ([x], [dx]) => multiply(dx, cos(x)));
export const cos = elementwise(Math.cos, ([x], [dx]) => negative(multiply(dx, sin(x))));
export const exp = elementwise(Math.exp, (_, [dx], y) => multiply(dx, y));
export const log = elementwise(Math.log, ([x], [dx]) => divide(dx, x));
export const sum = primitive(
  (x) => new Tensor([], [x.data.reduce((a, b) => a + b, 0)]),
  (_, [dx]) => sum(dx),
);

let levels = 0;

// The gradient for the argument at `argnum`, from one forward pass for each of its elements.
export function grad(f, argnum) {
  return (...args) => {
    const x = args[argnum];
    const slopeAlong = (direction) => {
      const level = ++levels;
      const y = f(...args.with(argnum, new Dual(level, x, direction)));
      if (y.shape.length > 0) throw new TypeError(`grad needs a scalar, not [${y.shape}]`);
      return primalAndTangent(y, level)[1];
    };
    return x.data
      .map((_, place) => filled(x.shape, (i) => Number(i === place)))
      .reduce((total, unit) => add(total, multiply(unit, slopeAlong(unit))), zeros(x.shape));
  };
}
