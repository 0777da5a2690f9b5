export type Task = (signal: AbortSignal) => Promise<void>;

/** Runs tasks one at a time, in order. A task that throws stays at the front, and the rest wait behind it. */
export class Queue {
  readonly #tasks: Task[] = [];
  readonly #cancelled = new AbortController();
  readonly #onStall: (error: Error) => void;
  #isRunning = false;

  constructor(onStall: (error: Error) => void) {
    this.#onStall = onStall;
  }

  add(task: Task): void {
    this.#tasks.push(task);
    void this.run();
  }

  async run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    const { signal } = this.#cancelled;
    try {
      while (this.#tasks[0] && !signal.aborted) {
        await this.#tasks[0](signal);
        this.#tasks.shift();
      }
    } catch (error) {
      if (!signal.aborted) this.#onStall(error as Error);
    } finally {
      this.#isRunning = false;
    }
  }

  cancel(): void {
    this.#cancelled.abort();
  }
}
