/** Slow work that is done again only when what it depends on has changed. New work aborts the old. */
export class Step<Result> {
  #keys?: unknown[];
  #result?: Promise<Result>;
  #running?: AbortController;

  /** Work that has failed is tried again on the next call, unless `keepsFailure`. */
  constructor(readonly keepsFailure = false) {}

  run(keys: unknown[], work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    if (keys.length !== this.#keys?.length || keys.some((key, i) => !Object.is(key, this.#keys?.[i]))) {
      this.clear();
      const running = (this.#running = new AbortController());
      const finish = () => running === this.#running && (this.#running = undefined);
      this.#keys = keys;
      this.#result = work(running.signal);
      this.#result.then(finish, () =>
        running === this.#running && !this.keepsFailure ? this.clear() : finish(),
      );
    }
    return this.#result!;
  }

  /** Forgets the result, and aborts the work if it still runs. */
  clear(): undefined {
    this.#running?.abort();
    this.#keys = this.#result = this.#running = undefined;
  }

  /** Aborts the work, but keeps a finished result. */
  stop(): void {
    if (this.#running) this.clear();
  }
}
