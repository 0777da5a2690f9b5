import { createInterface } from 'node:readline';

/** Asks the player questions. A terminal does its own line editing, so typed and piped input take one path. */
export class Prompt {
  readonly isTerminal = process.stdin.isTTY === true;
  readonly #lines = createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();

  /** The answer with its spaces tidied, or nothing once the input has ended. */
  async ask(question: string): Promise<string | undefined> {
    process.stdout.write(question);
    const { done, value } = await this.#lines.next();
    if (done) return undefined;
    if (!this.isTerminal) console.log();
    return value.trim().replace(/\s+/g, ' ');
  }

  async confirm(question: string): Promise<boolean> {
    let answer = await this.ask(`${question} (y/n) `);
    while (answer !== undefined && !/^(y|yes|n|no)$/i.test(answer)) {
      answer = await this.ask('Please type y or n: ');
    }
    return /^y/i.test(answer ?? '');
  }

  /** An open pipe would keep the process waiting. */
  close(): void {
    process.stdin.destroy();
  }
}
