import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { MeshError, toMeshError } from '../geometry/mesh-error.js';
import type { Figure } from '../scene/scene.js';
import { contentOf, type Content } from './content.js';
import { Dresser, type Needs } from './dresser.js';
import { Figures } from './figures.js';
import type { SettingsStore } from './settings.js';
import { Step } from './step.js';

/**
 * While a slider is dragged, each mesh may finish and show before the newest is begun, or none ever would.
 * Once the changes have rested this long, the unfinished one is aborted.
 */
const PATIENCE_MS = 200;

export interface Shown {
  figures: Figures;
  figure: Figure;
}

export interface LoadingHooks {
  /** Whether the element's place in the page calls for its content. */
  wanted(): boolean;
  needs(): Promise<Needs>;
  /** The figure, or its absence, has changed. */
  show(before: Shown | undefined): void;
  /** Draws now, so that a listener to `load` finds the picture. */
  flush(): void;
}

/** Turns the newest settings into a figure or an error, and tells the page. */
export class Loading implements ReactiveController {
  readonly dresser = new Dresser();
  readonly #model = new Step<Figures>(true);
  readonly #children = new MutationObserver(() => this.invalidate());
  #stale = true;
  #attempt?: AbortController;
  #making?: Promise<unknown>;
  #turn = 0;
  /** The model that was loaded last, whether or not it has been shown. */
  #newest?: Figures;
  #announced?: Figures;
  #waiting: (() => void)[] = [];

  shown?: Shown;
  error?: MeshError;
  /** From 0 to 1, while a file is on its way. */
  progress?: number;

  constructor(
    readonly host: ReactiveElement,
    readonly store: SettingsStore,
    readonly hooks: LoadingHooks,
  ) {
    host.addController(this);
    this.#children.observe(host, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ['type'],
    });
  }

  get isSettled(): boolean {
    return !this.#stale && !this.#attempt;
  }

  invalidate(): void {
    this.#stale = true;
    this.host.requestUpdate();
  }

  /** Lets content that failed be tried again. */
  retry(): void {
    if (!this.error) return;
    this.#model.clear();
    this.error = undefined;
    this.invalidate();
  }

  /** Resolves once the newest settings have a figure, and rejects with their error. */
  async settled(): Promise<void> {
    if (this.#children.takeRecords().length) this.invalidate();
    while (!this.isSettled) {
      this.host.requestUpdate();
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    if (this.error) throw this.error;
  }

  /** Puts a question to the newest figure, and puts it again where newer content has aborted the answer. */
  async ask<Answer>(question: (shown: Shown | undefined) => Promise<Answer>): Promise<Answer> {
    await this.settled();
    return question(this.shown).catch((error: Error) => {
      if (error.name === 'AbortError') return this.ask(question);
      throw toMeshError(error);
    });
  }

  /** Stops the work of an element that has left the page, unless someone waits for it. */
  suspend(): void {
    if (this.#waiting.length) return;
    this.#stale ||= !!this.#attempt;
    this.#turn++;
    this.#attempt?.abort();
    this.#attempt = this.#making = undefined;
    this.#model.stop();
    this.#newest?.stop();
  }

  fail(error: MeshError): void {
    const known = this.error?.message === error.message && !this.shown;
    this.#show(undefined);
    if (known) return;
    this.error = error;
    this.host.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  hostUpdated(): void {
    if (!this.#stale) return;
    if (!this.#waiting.length && !this.hooks.wanted()) return this.suspend();
    this.#stale = false;
    void this.#load(++this.#turn);
  }

  async #load(turn: number): Promise<void> {
    const { host, store } = this;
    const overtaken = () => turn !== this.#turn || this.#stale;
    const earlier = this.#attempt;
    const attempt = (this.#attempt = new AbortController());
    // Aborting this attempt also aborts the one that it may still be waiting for.
    attempt.signal.onabort = () => earlier?.abort();

    let content = contentOf(host, store.current);
    const delay =
      content && !content.remote && (content.inline ? parsed(host) : this.#making && patience(this.#making));
    if (delay) {
      await delay;
      if (turn !== this.#turn) return;
      content = contentOf(host, store.current);
    }
    earlier?.abort();
    attempt.signal.onabort = null;

    const making = this.#make(content, attempt.signal);
    this.#making = content?.remote ? undefined : making;
    const outcome = await making.catch(toMeshError);
    if (attempt.signal.aborted) return;
    const failed = outcome instanceof MeshError;
    if (!failed) {
      this.error = undefined;
      this.#show(outcome);
    }
    if (overtaken()) return;

    this.#attempt = this.#making = this.progress = undefined;
    host.requestUpdate();
    for (const wake of this.#waiting.splice(0)) wake();
    if (failed) this.fail(outcome);
    else if (outcome && outcome.figures !== this.#announced) {
      this.#announced = outcome.figures;
      this.hooks.flush();
      if (this.shown) host.dispatchEvent(new Event('load'));
    }
  }

  async #make(content: Content | undefined, signal: AbortSignal): Promise<Shown | undefined> {
    const settings = this.store.current;
    const [fault] = this.store.faults.values();
    if (fault || !content) this.#model.clear();
    if (fault) throw new MeshError('invalid', fault);
    if (!content) return undefined;

    const loading = this.#model.run(content.keys, async (signal) => {
      this.#newest?.stop();
      const figures = await Figures.load(
        content,
        settings,
        signal,
        (loaded, total) => signal.aborted || this.#report(loaded, total),
      );
      signal.throwIfAborted();
      return (this.#newest = figures);
    });
    void this.dresser.texture(settings);
    const [figures, needs] = await Promise.all([loading, this.hooks.needs()]);
    signal.throwIfAborted();
    return { figures, figure: await this.dresser.dress(figures, settings, needs, signal) };
  }

  #report(loaded: number, total: number): void {
    // Without a total, the bar creeps toward its end.
    this.progress = loaded / (total || loaded + 1e7);
    this.host.requestUpdate();
    this.host.dispatchEvent(new ProgressEvent('progress', { lengthComputable: total > 0, loaded, total }));
  }

  #show(shown: Shown | undefined): void {
    const before = this.shown;
    if (!shown) {
      this.#newest?.stop();
      this.#newest = this.#announced = undefined;
    }
    if (shown && before?.figure.surface === shown.figure.surface) shown.figure.levels = before.figure.levels;
    this.shown = shown;
    this.hooks.show(before);
    this.host.requestUpdate();
  }
}

function patience(work: Promise<unknown>): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, PATIENCE_MS);
    // A task later, so that the work has been shown by then.
    work.catch(() => {}).finally(() => setTimeout(done));
  });
}

/** While the page is still arriving, an inline child may be only partly there. */
function parsed({ ownerDocument }: Element): Promise<unknown> | undefined {
  if (ownerDocument.readyState !== 'loading') return undefined;
  return new Promise((done) => ownerDocument.addEventListener('readystatechange', done, { once: true }));
}
