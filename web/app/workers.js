// Runs requests in workers, one in each. A busy worker hears nothing, so the only way to stop its work is to end it.

import { wake } from "./page.js";

const MOST_WORKERS = 4;
// A worker's memory never shrinks, so one that has grown past this many bytes is replaced.
const MOST_IDLE_MEMORY = 96 << 20;
// In milliseconds. Most unwanted work ends within this, which keeps its worker and the tables there.
const PATIENCE = 120;
const FRESH_FOR = 60;

let program;
let scriptAddress;
// The most recently used last, since its tables are the likeliest to serve again.
const idle = [];
const running = new Set();
const waiting = [];

// The script is held as text, so that new workers still start after the site has changed or the connection has gone.
export function prepare(module, script) {
  program = module;
  scriptAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  dispatch();
}

export function startTask(name, request) {
  const task = new Task(name, request.slice());
  waiting.push(task);
  dispatch();
  return task;
}

export function hasFreshTask() {
  return [...running].some((task) => !task.isAbandoned && performance.now() - task.began < FRESH_FOR);
}

function newWorker() {
  const worker = new Worker(scriptAddress);
  worker.postMessage(program);
  // Its script may be forbidden, and then nothing sent to it is answered.
  worker.addEventListener("error", () => (worker.isBroken = true));
  return worker;
}

function dispatch() {
  while (waiting.length > 0 && running.size < MOST_WORKERS) {
    waiting.shift().runOn(idle.pop() ?? newWorker());
  }
  if (idle.length === 0 && running.size < MOST_WORKERS) idle.push(newWorker());
}

class Task {
  isOver = false;
  isCancelled = false;
  isAbandoned = false;
  began = performance.now();
  progress;
  panic;
  #name;
  #request;
  #worker;
  // The newest, and whether the program has yet to see it.
  #reply;
  #hasNews = false;
  #timer;
  #whenOver = () => {};

  constructor(name, request) {
    this.#name = name;
    this.#request = request;
  }

  runOn(worker) {
    this.#worker = worker;
    running.add(this);
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#hear({ isBroken: true });
    if (worker.isBroken) queueMicrotask(worker.onerror);
    worker.postMessage({ request: this.#request, isCancelled: this.isCancelled });
  }

  ending() {
    return new Promise((resolve) => (this.isOver ? resolve() : (this.#whenOver = resolve)));
  }

  takeReply() {
    const news = this.#hasNews ? this.#reply : undefined;
    this.#hasNews = false;
    return news;
  }

  cancel() {
    if (this.isOver || this.isCancelled) return;
    this.isCancelled = true;
    if (this.#worker) this.#timer = setTimeout(() => this.#stop(), PATIENCE);
  }

  abandon() {
    this.cancel();
    this.isAbandoned = true;
    if (waiting.includes(this)) waiting.splice(waiting.indexOf(this), 1);
  }

  #hear({ progress, reply, isLast, memory, isBroken, panic }) {
    this.progress = progress ?? this.progress;
    if (reply || isBroken) {
      this.#reply = reply;
      this.#hasNews = true;
      this.panic = panic;
    }
    if (isLast || isBroken) {
      this.#release(isLast && memory <= MOST_IDLE_MEMORY);
      this.#end();
    }
    wake();
  }

  // Stopped work gives its last preview. With none, another worker says what it gives when cancelled from the start.
  #stop() {
    this.#release(false);
    if (this.isAbandoned || this.#reply) {
      this.#hasNews = true;
      this.#end();
      wake();
    } else {
      waiting.unshift(this);
      dispatch();
    }
  }

  #release(isWorthKeeping) {
    clearTimeout(this.#timer);
    running.delete(this);
    this.#worker.onmessage = this.#worker.onerror = null;
    if (isWorthKeeping) idle.push(this.#worker);
    else this.#worker.terminate();
    this.#worker = undefined;
  }

  #end() {
    this.isOver = true;
    this.#request = undefined;
    // For a profiler, and for the benchmark. Only the last of each name is kept.
    performance.clearMeasures(this.#name);
    performance.measure(this.#name, { start: this.began });
    this.#whenOver();
    dispatch();
  }
}
