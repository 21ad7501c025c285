// What a run prints, for every language.

/** @import { Run } from "#bridge" */

const STDERR_END = 16_384;
// Enough to show something of a run that had to be stopped.
const GLIMPSE = 2000;

/** @typedef {(stream: "stdout" | "stderr", text: string) => void} OnText */

/** Keeps a stream's start and its end, where a crash is reported. */
class Stream {
  bytes = 0;
  #start = "";
  #end = "";
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #limit;

  /** @param {number} limit of the start */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {string} what the start has gained
   */
  add(bytes) {
    const room = Math.max(0, this.#limit - this.bytes);
    this.bytes += bytes.length;
    const text = this.#decoder.decode(bytes.subarray(0, room), { stream: true });
    this.#start += text;
    if (bytes.length > room) {
      this.#end += this.#decoder.decode(bytes.subarray(room).subarray(-STDERR_END), { stream: true });
      if (this.#end.length > 2 * STDERR_END) this.#end = this.#end.slice(-STDERR_END);
    }
    return text;
  }

  get start() {
    return this.#start;
  }

  get text() {
    const isCut = this.bytes > this.#limit + STDERR_END;
    return this.#start + (isCut ? `\n…\n${this.#end.slice(-STDERR_END)}` : this.#end);
  }
}

export class Output {
  #streams;
  #limit;
  #passedOn;
  #onText;

  /**
   * @param {Pick<Run, "is_watched" | "output_limit">} [run]
   * @param {OnText} [onText] gets the text as it comes, in case the worker has to be stopped
   */
  constructor({ is_watched, output_limit } = { is_watched: false, output_limit: Infinity }, onText = undefined) {
    this.#streams = { stdout: new Stream(output_limit), stderr: new Stream(is_watched ? output_limit : STDERR_END) };
    this.#limit = output_limit;
    this.#passedOn = is_watched ? output_limit : GLIMPSE;
    this.#onText = onText;
  }

  /** @type {(name: "stdout" | "stderr", bytes: Uint8Array) => void} */
  write(name, bytes) {
    const stream = this.#streams[name];
    const isPassedOn = stream.bytes < this.#passedOn;
    const text = stream.add(bytes);
    if (isPassedOn && text) this.#onText?.(name, text);
  }

  get isFlooded() {
    return this.#streams.stdout.bytes > this.#limit;
  }

  get texts() {
    return { stdout: this.#streams.stdout.start, stderr: this.#streams.stderr.text };
  }
}

/**
 * @param {Run} run
 * @param {(path: string) => Uint8Array | undefined} read
 * @returns {Record<string, string>} what the run left in the files that it was given empty
 */
export function filesLeft({ files, output_limit }, read) {
  const paths = Object.keys(files).filter((path) => files[path].length === 0);
  return Object.fromEntries(
    paths.map((path) => [path, new TextDecoder().decode(read(path)?.subarray(0, output_limit))]),
  );
}

/** @type {OnText} In a worker. Comlink would have every message answered. */
export const postText = (stream, text) => globalThis.postMessage({ stream, text });
