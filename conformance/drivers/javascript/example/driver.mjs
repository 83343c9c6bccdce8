import { serve, Unsupported } from "../driver.mjs";
import * as dual from "./dual.mjs";

serve({
  name: "dual",
  version: "1.0",
  asks: ["flatten", "conveniences"],
  dtypes: ["float64"],
  isArray: (x) => x instanceof dual.Tensor,
  names: {
    array: (_dtype, shape, data) => new dual.Tensor(shape, data),
    read: (a) => a.data,
    shape: (a) => a.shape,
    dtype: (_a) => "float64",

    add: (x, y) => dual.add(x, y),
    subtract: (x, y) => dual.subtract(x, y),
    multiply: (x, y) => dual.multiply(x, y),
    divide: (x, y) => dual.divide(x, y),
    negative: (x) => dual.negative(x),
    sin: (x) => dual.sin(x),
    cos: (x) => dual.cos(x),
    exp: (x) => dual.exp(x),
    log: (x) => dual.log(x),
    sum: (a) => dual.sum(a),

    grad: (f, argnums) => {
      if (Array.isArray(argnums)) throw new Unsupported("a gradient for several arrays");
      return dual.grad(f, argnums);
    },
  },
});
