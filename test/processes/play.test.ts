// `hangman play`, when it has to start a server of its own.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GIVE_AWAY } from '../support/honest.ts';
import { HANGMAN, start } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { LETTERS } from '../support/words.ts';

// With `hangman serve` on its usual port, the command would rightly play there.
describe.skipIf(await fetch('http://127.0.0.1:8787/api/options').catch(() => false))('with no server', () => {
  async function alone() {
    const TMPDIR = scratchFolder();
    const game = start([...HANGMAN, 'play'], { env: { TMPDIR } });
    await game.prints('Guess a letter');
    expect(
      game
        .survivors()
        .map(({ command }) => command)
        .join(),
    ).toContain('workerd');
    const leftovers = () => [
      ...game.survivors(),
      ...readdirSync(TMPDIR).filter((name) => name.startsWith('hangman')),
    ];
    return { game, leftovers };
  }

  test('plays on a private one, and stops it', async () => {
    const { game, leftovers } = await alone();
    game.child.stdin.write(`${LETTERS.join('\n')}\n`);
    const { code, stdout, stderr } = await game.ended;
    expect([code, stdout, stderr]).toEqual([0, expect.stringContaining('you won'), '']);
    expect(stdout).not.toMatch(GIVE_AWAY);
    await expect.poll(leftovers).toEqual([]);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s, waits for workerd to end, and leaves nothing behind', async (signal, code) => {
    const { game, leftovers } = await alone();
    const { pid } = game.survivors().find(({ command }) => command.includes('workerd serve'));
    game.child.kill(signal);
    expect(await once(game.child, 'exit')).toEqual([code, null]);
    // It has been waited for, so it is not even a zombie.
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
    await expect.poll(leftovers).toEqual([]);
  });
});
