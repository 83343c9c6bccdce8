// Lets tracespec check a JavaScript library under Node. A driver is a table of functions: see
// docs/drivers.md. driver.d.mts describes what is exported.

import { fstatSync, readSync, writeSync } from "node:fs";

const REQUESTS = 3;
const REPLIES = 4;

// It is no Error, so that a library does not take it for one of its own.
export class Unsupported {
  constructor(what) {
    this.what = what;
  }
}

export class Complex {
  constructor(re, im) {
    this.re = re;
    this.im = im;
  }
}

export class Slice {
  constructor(start, stop, step) {
    this.start = start;
    this.stop = stop;
    this.step = step;
  }
}

// One of the case's objects, which the library can only hand back.
class Opaque {
  constructor(handle) {
    this.handle = handle;
  }
}

// Lines of JSON. The calls block, since a library expects a closure's result at once.
class Channel {
  #unread = Buffer.alloc(0);
  #chunk = Buffer.alloc(1 << 16);

  send(message) {
    let bytes = Buffer.from(`${JSON.stringify(message)}\n`);
    while (bytes.length > 0) bytes = bytes.subarray(writeSync(REPLIES, bytes));
  }

  // Exits when the runner has no more to say.
  receive() {
    while (!this.#unread.includes("\n")) {
      const size = readSync(REQUESTS, this.#chunk);
      if (size === 0) process.exit(0);
      this.#unread = Buffer.concat([this.#unread, this.#chunk.subarray(0, size)]);
    }
    const end = this.#unread.indexOf("\n");
    const line = this.#unread.toString("utf8", 0, end);
    this.#unread = this.#unread.subarray(end + 1);
    return JSON.parse(line);
  }
}

const SPECIAL_NUMBERS = { nan: NaN, inf: Infinity, "-inf": -Infinity, "-0": -0 };

function classesOf(error) {
  const names = [];
  for (let kind = error?.constructor; kind?.name; kind = Object.getPrototypeOf(kind)) {
    names.push(kind.name);
  }
  return [...names, "Exception"];
}

const mapValues = (object, f) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, f(value)]));

class Server {
  #channel;
  #driver;
  #ours = []; // A handle is a place in this list.
  #closures = new Map();
  #passing = new Map(); // The case's errors, each with the message that brought it.
  // How the runner spelt a value, so that it gets back the same tuple, closure or object.
  #tuples = new WeakSet();
  #handles = new WeakMap();

  constructor(channel, driver) {
    this.#channel = channel;
    this.#driver = driver;
  }

  // Answers requests until there is an answer to ours.
  serve() {
    for (;;) {
      const message = this.#channel.receive();
      if (message.type === "return" || message.type === "throw") return message;
      this.#channel.send(this.#answer(message));
    }
  }

  #answer(request) {
    try {
      return { type: "return", value: this.#encode(this.#carryOut(request)) };
    } catch (error) {
      if (error instanceof Unsupported) return { type: "unsupported", what: error.what };
      if (this.#passing.has(error)) return this.#passing.get(error);
      const message = String(error?.message ?? error);
      return { type: "throw", classes: classesOf(error), message, error: this.#keep(error) };
    }
  }

  #carryOut(request) {
    switch (request.type) {
      case "begin":
        this.#driver.begin?.(request.config);
        return null;
      case "call":
        return this.#driver.names[request.name](...this.#decode(request.arguments));
      case "invoke":
        return this.#ours[request.function](...this.#decode(request.arguments));
      default:
        this.#ours = [];
        this.#closures.clear();
        this.#passing.clear();
        return null;
    }
  }

  #closure(handle) {
    const closure = (...args) => {
      const invoke = { type: "invoke", closure: handle.closure, arguments: this.#encode(args) };
      this.#channel.send(invoke);
      const reply = this.serve();
      if (reply.type === "return") return this.#decode(reply.value);
      const error = "error" in reply ? this.#ours[reply.error] : new Error(reply.message);
      this.#passing.set(error, reply);
      throw error;
    };
    this.#handles.set(Object.defineProperty(closure, "name", { value: handle.name }), handle);
    return closure;
  }

  #decode(value) {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => this.#decode(item));
    if ("array" in value) return (this.#driver.lend ?? ((x) => x))(this.#ours[value.array]);
    if ("function" in value || "object" in value) return this.#ours[value.function ?? value.object];
    if ("float" in value) return SPECIAL_NUMBERS[value.float];
    if ("complex" in value) return new Complex(...this.#decode(value.complex));
    if ("slice" in value) return new Slice(...value.slice);
    if ("dict" in value) return mapValues(value.dict, (item) => this.#decode(item));
    if ("opaque" in value) return new Opaque(value);
    if ("tuple" in value) {
      const items = this.#decode(value.tuple);
      this.#tuples.add(items);
      return items;
    }
    if (!this.#closures.has(value.closure)) this.#closures.set(value.closure, this.#closure(value));
    return this.#closures.get(value.closure);
  }

  #encode(value) {
    if (value === undefined || value === null) return null;
    if (typeof value === "boolean" || typeof value === "string") return value;
    if (typeof value === "bigint") return JSON.rawJSON(String(value));
    if (typeof value === "number") {
      if (Number.isFinite(value) && !Object.is(value, -0)) return value;
      const [text] = Object.entries(SPECIAL_NUMBERS).find(([, x]) => Object.is(x, value));
      return { float: text };
    }
    if (this.#driver.isArray(value)) return { array: this.#keep(value) };
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = Array.from(value, (item) => this.#encode(item));
      return this.#tuples.has(value) ? { tuple: items } : items;
    }
    if (value instanceof Complex) return { complex: this.#encode([value.re, value.im]) };
    if (value instanceof Opaque) return value.handle;
    if (typeof value === "function") {
      return this.#handles.get(value) ?? { function: this.#keep(value) };
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) return { object: this.#keep(value) };
    return { dict: mapValues(value, (item) => this.#encode(item)) };
  }

  #keep(value) {
    return this.#ours.push(value) - 1;
  }
}

export function serve(driver) {
  const channel = new Channel();
  // Without the runner, these descriptors are Node's own.
  if (![REQUESTS, REPLIES].every((descriptor) => fstatSync(descriptor).isFIFO())) {
    console.error("error: this is a driver; start it with: tracespec check --driver COMMAND");
    process.exit(2);
  }
  const { name, version, asks, features, dtypes, conventions, devices } = driver;
  const names = mapValues(driver.names, (f) => f.length);
  channel.receive();
  const hello = { type: "hello", protocol: 1, name, version, names };
  channel.send({ ...hello, asks, features, dtypes, conventions, devices });
  new Server(channel, driver).serve();
}
