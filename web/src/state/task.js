/** Async work of which only the latest attempt counts: starting one cancels the one before. */
export class Task {
  #latest = new AbortController();

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {{onDone?: (result: T) => void, onError: (error: unknown) => void}} handlers not called once cancelled
   */
  async run(work, { onDone, onError }) {
    this.cancel();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    try {
      const result = await work(signal);
      if (!signal.aborted) onDone?.(result);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }

  cancel() {
    this.#latest.abort();
  }
}
