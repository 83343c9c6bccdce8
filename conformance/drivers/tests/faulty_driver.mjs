// Each of this driver's operations tries one thing that the client must get right.

import { serve } from "../javascript/driver.mjs";

class Box {
  constructor(value) {
    this.value = value;
  }
}
class ValueError extends Error {}
let first;

serve({
  name: "faulty",
  version: "1",
  asks: ["flatten", "conveniences"],
  isArray: (x) => x instanceof Box,
  names: {
    array: (_dtype, _shape, data) => new Box(data[0]),
    read: (a) => Float32Array.of(a.value),
    shape: (_a) => [],
    dtype: (_a) => "float32",
    negative: (x) => new Box(-x.value),
    log: (_x) => {
      throw new ValueError("the library's own");
    },
    sin: (_x) => {
      console.log("about to crash");
      process.kill(process.pid, "SIGKILL");
    },
    jit: (f) => (x) => f(x),
    checkpoint: (f) => f,
    grad: (f) => (x) => {
      try {
        return f(x);
      } catch (error) {
        if (error instanceof ValueError) return new Box(42);
        throw error;
      }
    },
    vmap: (f) => {
      first ??= f;
      return first;
    },
  },
});
