import { vi } from 'vitest';
import { main } from '../../cli/main.ts';

/** Runs a command that ends by itself, as `hangman` does but with no process to start. One at a time. */
export async function hangmanInProcess(args) {
  const printed = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line = '') => (printed.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (printed.stderr += `${line}\n`)),
    ...['stdout', 'stderr'].map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => (printed[name] += text)),
    ),
  ];
  const code = await main(args);
  for (const spy of spies) spy.mockRestore();
  return { code, ...printed };
}
