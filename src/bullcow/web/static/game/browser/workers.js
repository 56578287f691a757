// The page's side of the workers that run Python. A worker starts when it is first needed, and again after a failure.

import { t } from "../../text/messages.js";
import { Refusal } from "../calls.js";
import { site, siteAddress, storageName } from "./site.js";

/**
 * @typedef {object} Request
 * @property {string} [route]
 * @property {Record<string, string | number | undefined>} params
 * @property {unknown} [body]
 * @property {boolean} isGuest
 * @property {string} language
 *
 * @typedef {"download" | "memory" | "old" | "slow" | "fault"} Failure
 */

/** @type {Record<Failure, () => string>} */
export const FAILURES = {
  download: () => t("Part of the game did not download. Check your connection."),
  memory: () => t("This device ran out of memory. Your games are saved: close other tabs, and try again."),
  old: () =>
    t("Here the game needs at least Safari 16.4, Firefox 115 or Chrome 112, with WebAssembly allowed."),
  slow: () => t("That takes too long on this device, so it was stopped. Your games are saved."),
  fault: () => t("Something went wrong in the game. Your games are saved: try again."),
};

/** @param {Failure} failure */
export const refusalFor = (failure) => new Refusal({ code: failure, detail: FAILURES[failure](), status: 0 });

export class PythonWorker {
  /** @type {{ worker: Worker, started: Promise<unknown> } | undefined} */
  #running;
  /** Fails each call that has no answer yet. @type {Set<(refusal: Refusal) => void>} */
  #waiting = new Set();

  /**
   * @param {{ solver?: PythonWorker, onProgress?: (bytes: number | null) => void }} options
   *   A worker that is given no `solver` is one. The progress is null once the start has ended.
   */
  constructor({ solver, onProgress = () => {} }) {
    this.solver = solver;
    this.onProgress = onProgress;
  }

  get isBusy() {
    return this.#waiting.size > 0;
  }

  start() {
    if (this.#running) return this.#running.started;
    const worker = new Worker(`${site.page}workers/worker.js`, { type: "module" });
    worker.onmessage = (event) => this.#answerWorker(event);
    // Only an error in a script that arrived has a message.
    worker.onerror = ({ message }) => this.stop(message ? "fault" : "download");
    const { pyodide, play, extras, books, lockFile } = site.python;
    const inSite = (/** @type {string} */ path) => siteAddress + path;
    const build = {
      pyodide: inSite(pyodide),
      play: play.map(inSite),
      extras: extras.map(inSite),
      books: inSite(books),
      lockFile,
    };
    const setup = { build, hasSolver: !this.solver, name: storageName, address: siteAddress };
    const started = this.#send(worker, "start", [setup]).finally(() => this.onProgress(null));
    this.#running = { worker, started };
    return started;
  }

  /**
   * @param {"call" | "view" | "run_job"} method of `Worker` in worker.py
   * @param {(string | Blob)[]} args
   * @param {number} [timeoutMs] counted once Python has started
   * @returns {Promise<string>}
   */
  async ask(method, args, timeoutMs) {
    await this.start();
    if (!this.#running) return this.ask(method, args, timeoutMs);
    const timer = timeoutMs && setTimeout(() => this.stop("slow"), timeoutMs);
    return this.#send(this.#running.worker, method, args).finally(() => clearTimeout(timer));
  }

  /** What is stored stays whole, since each save is one transaction. @param {Failure} failure */
  stop(failure) {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const fail of this.#waiting) fail(refusalFor(failure));
    this.#waiting.clear();
  }

  /** @param {Worker} worker @param {string} method @param {unknown[]} args @returns {Promise<string>} */
  #send(worker, method, args) {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      this.#waiting.add(reject);
      port1.onmessage = ({ data }) => {
        port1.close();
        if (!this.#waiting.has(reject)) return;
        if (data.failure) return this.stop(data.failure);
        this.#waiting.delete(reject);
        resolve(data.value);
      };
      worker.postMessage({ method, args }, [port2]);
    });
  }

  /** @param {MessageEvent} event */
  #answerWorker({ data: { method, args }, ports: [port] }) {
    if (method === "progress") return this.onProgress(args[0]);
    this.solver?.ask("run_job", args).then(
      (value) => port.postMessage({ value }),
      (/** @type {Refusal} */ { code }) => port.postMessage({ failure: code }),
    );
  }
}
