/** Throw it for an argument that the library has no counterpart for. The case is then skipped. */
export class Unsupported {
  constructor(what: string);
  what: string;
}

/** An element of a complex array, or a complex number of Python's. */
export class Complex {
  constructor(re: number, im: number);
  re: number;
  im: number;
}

/** Python's `start:stop:step`, in an index. */
export class Slice {
  constructor(start: number | null, stop: number | null, step: number | null);
  start: number | null;
  stop: number | null;
  step: number | null;
}

export type Element = number | boolean | Complex;

/** One of the case's flags, such as `jax_enable_x64`. */
export type Config = Record<string, boolean | number>;

/**
 * The names of docs/driver-names.md. A function's `length` says how many of a name's parameters it
 * takes, so it has no defaults and no rest parameter.
 */
export interface Names<A> {
  array(dtype: string, shape: number[], data: Element[]): A;
  read(a: A): ArrayLike<Element | bigint>;
  shape(a: A): readonly number[];
  dtype(a: A): string;
  // biome-ignore lint/suspicious/noExplicitAny: each name has a signature of its own.
  [name: string]: (...args: any[]) => unknown;
}

/** `A` is the library's class of arrays. */
export interface Driver<A> {
  name: string;
  version: string;
  /** True for the library's arrays, and for its tracers. */
  isArray(value: unknown): boolean;
  names: Names<A>;
  /** "flatten", "numbers", "conveniences", or the name of one convenience. */
  asks?: string[];
  features?: ("custom_jvp3" | "custom_jvp_classic" | "x64")[];
  dtypes?: string[];
  conventions?: ("conjugated_gradients" | "no_exception_classes" | "no_tuples")[];
  devices?: number;
  /** Is called before each case. */
  begin?(config: Config): void;
  /** For a library whose operations consume their operands: gives another reference to one. */
  lend?(a: A): A;
}

/** Runs cases, and exits when the runner has no more. */
export function serve<A>(driver: Driver<A>): never;
