import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { main } from '../../cli/main.ts';

// The client tries again as often as it would, but without the waits.
vi.mock('../../web/client/client.ts', async (importOriginal) => {
  const real = await importOriginal();
  class Client extends real.Client {
    constructor(options) {
      super({ ...options, retryMs: options.retryMs.map(() => 0) });
    }
  }
  return { ...real, Client };
});

/** Runs a command that ends by itself, as `hangman` does but with no process to start. One at a time. */
export async function hangmanInProcess(args, { input = '' } = {}) {
  const printed = { stdout: '', stderr: '' };
  const listens = vi.spyOn(process, 'on');
  const spies = [
    listens,
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    vi.spyOn(console, 'log').mockImplementation((line = '') => (printed.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (printed.stderr += `${line}\n`)),
    ...['stdout', 'stderr'].map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => (printed[name] += text)),
    ),
  ];
  const code = await main(args);
  for (const [event, listener] of listens.mock.calls) process.off(event, listener);
  for (const spy of spies) spy.mockRestore();
  return { code, ...printed };
}
