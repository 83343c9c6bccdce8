// jax-js. The argument is the folder of a built copy of the package @jax-js/jax.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Slice, serve, Unsupported } from "../javascript/driver.mjs";

const folder = process.argv[2];
const { main, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const jax = await import(pathToFileURL(join(folder, main)).href);
const { numpy: np, nn, lax } = jax;
// With a GPU, a result can't be read without waiting.
jax.defaultDevice((await jax.init("wasm")).includes("wasm") ? "wasm" : "cpu");

const DTYPES = ["bool", "int32", "uint32", "float16", "float32", "float64"];

function lack(what) {
  throw new Unsupported(what);
}

const native = (dtype) => (DTYPES.includes(dtype) ? dtype : lack(`the dtype ${dtype}`));
const given = (dtype) => (dtype === null ? {} : { dtype: native(dtype) });
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

// For the names that jax-js has in `module`. `adapt` gives each its number of parameters.
function renamed(module, prefix, names, adapt) {
  const present = names.split(/\s+/).filter((name) => module[camelCase(name)]);
  return Object.fromEntries(present.map((name) => [prefix + name, adapt(module[camelCase(name)])]));
}

const one = (f) => (a) => f(a);
const two = (f) => (a, b) => f(a, b);
const three = (f) => (a, b, c) => f(a, b, c);
const reduction = (f) => (a, axis, keepdims) => f(a, axis, { keepdims });
const spread = (f) => (a, axis, keepdims, correction) => f(a, axis, { keepdims, correction });
const gradient = (f) => (fun, argnums, hasAux) => f(fun, { argnums, hasAux });
const linear = (f) => (fun, primals, hasAux) => f(fun, primals, { hasAux });

// Its slices have no step, and [] is a whole axis.
function indexItem(item) {
  if (item === "...") lack("an ellipsis in an index");
  if (!(item instanceof Slice)) return item;
  if (item.step !== null && item.step !== 1) lack("a slice with a step");
  return item.stop === null
    ? item.start === null
      ? []
      : [item.start]
    : [item.start ?? 0, item.stop];
}

// Tracers share a base class with arrays, which the package does not export.
const Tracer = Object.getPrototypeOf(jax.Array);

serve({
  name: "jax-js",
  version,
  asks: ["numbers", "conveniences"], // A JavaScript number can't say whether it is an integer.
  dtypes: DTYPES,
  conventions: ["no_exception_classes", "no_tuples"],
  isArray: (x) => x instanceof Tracer,
  lend: (x) => x.ref,
  names: {
    array: (dtype, shape, data) => np.array(data, { dtype: native(dtype), shape }),
    read: (a) => (a instanceof jax.Array ? a.dataSync() : lack("the value of a tracer")),
    shape: (a) => a.shape,
    dtype: (a) => a.dtype,

    ...renamed(jax, "", "grad value_and_grad", gradient),
    ...renamed(jax, "", "vjp linearize", linear),
    ...renamed(jax, "", "jacfwd jacrev hessian", one),
    jvp: (fun, primals, tangents, hasAux) => jax.jvp(fun, primals, tangents, { hasAux }),
    vmap: (fun, inAxes) => jax.vmap(fun, inAxes),
    jit: (fun, staticArgnums) => jax.jit(fun, { staticArgnums }),
    "lax.stop_gradient": (x) => jax.tree.map(lax.stopGradient, x),

    ...renamed(
      np,
      "",
      `abs arctan ceil cos cosh exp expm1 floor invert isfinite isinf isnan log log1p
      logical_not negative ravel sign sin sinh sqrt square tan tanh round`,
      one,
    ),
    ...renamed(
      np,
      "",
      `add arctan2 bitwise_and bitwise_or bitwise_xor broadcast_to concatenate diag divide
      dot equal expand_dims flip floor_divide greater greater_equal less less_equal logaddexp
      logical_and logical_or matmul maximum minimum multiply not_equal outer power remainder reshape
      squeeze stack subtract tile tril triu vdot`,
      two,
    ),
    ...renamed(np, "", "roll split swapaxes take take_along_axis where", three),
    ...renamed(np, "", "all any max mean min prod sum", reduction),
    ...renamed(np.linalg, "linalg.", "inv", one),
    ...renamed(np.linalg, "linalg.", "solve", two),
    ...renamed(nn, "nn.", "relu sigmoid softplus", one),
    ...renamed(nn, "nn.", "softmax log_softmax", two),
    "nn.logsumexp": reduction(nn.logsumexp),
    "nn.gelu": (x, approximate) => nn.gelu(x, { approximate }),
    "lax.erf": one(lax.erf),
    var: spread(np.var_),
    std: spread(np.std),
    argmax: (a, axis, keepdims) => np.argmax(a, axis ?? undefined, { keepdims }),
    argmin: (a, axis, keepdims) => np.argmin(a, axis ?? undefined, { keepdims }),
    cumsum: (a, axis) => np.cumsum(a, axis ?? undefined),
    clip: (a, min, max) => np.clip(a, min ?? undefined, max ?? undefined),
    astype: (x, dtype) => np.astype(x, native(dtype)),
    einsum: (subscripts, operands) => np.einsum(subscripts, ...operands),
    trace: (a, offset, axis1, axis2) => np.trace(a, offset, axis1, axis2),
    transpose: (a, axes) => np.transpose(a, axes ?? undefined),
    moveaxis: (a, from, to) =>
      from.length === 1 ? np.moveaxis(a, from[0], to[0]) : lack("moveaxis of several axes"),
    pad: (a, widths) => np.pad(a, widths),
    zeros: (shape, dtype) => np.zeros(shape, given(dtype)),
    ones: (shape, dtype) => np.ones(shape, given(dtype)),
    index: (a, index) => a.slice(...index.map(indexItem)),
  },
});
