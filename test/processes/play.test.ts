// `hangman play`, as a process: its terminal, its signals, and the server that it starts for itself.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { checkoutCopy, writeDictionary } from '../support/checkout.ts';
import { GIVE_AWAY } from '../support/honest.ts';
import { freePort } from '../support/ports.ts';
import { HANGMAN, serve, start } from '../support/processes.ts';
import { proxied } from '../support/proxy.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

const { url, api } = await serve({ words: FIVE });

test('ends at a loss, though its input stays open', async () => {
  const { child, ended } = start([...HANGMAN, 'play', '--url', url, '--max-misses', '1']);
  child.stdin.write('q\n');
  const { code, stdout } = await ended;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/q \(1 of 1\)\n.*Game over: you lost/)]);
});

test('ends cleanly on Ctrl+C', async () => {
  const game = start([...HANGMAN, 'play', '--url', url]);
  await game.prints('Guess a letter');
  expect(await game.killAll('SIGINT')).toEqual({
    code: 130,
    stdout: expect.stringMatching(/Goodbye.\n$/),
    stderr: '',
  });
});

test('says so if the game is finished somewhere else', async () => {
  const { id } = await api.create();
  const game = start([...HANGMAN, 'play', '--url', `${url}/#${id}`]);
  await game.prints('Guess a letter');
  const { word } = await api.resign(id);
  game.child.stdin.write('q\n');
  expect(await game.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`The word was "${word}"`),
  });
});

test('if a fault lasts, it prints the link and exits, though its input stays open', async () => {
  const broken = await proxied(api, ({ path, response }) => path.endsWith('/guesses') && response.destroy());
  const { child, ended } = start([...HANGMAN, 'play', '--url', broken]);
  child.stdin.write('q\n');
  const { code, stderr } = await ended;
  expect([code, (await api.read(stderr.match(/#(\w+)\n$/)[1])).status]).toEqual([1, 'playing']);
});

/** Runs `hangman play` on a pseudo-terminal. */
function inTerminal(...flags) {
  const command = [...HANGMAN, 'play', ...flags];
  const line = command.map((part) => `'${part}'`).join(' ');
  const args = process.platform === 'darwin' ? ['-q', '/dev/null', ...command] : ['-qec', line, '/dev/null'];
  return start(['script', ...args]);
}

test('in a terminal it says how to give up, and offers more games with no word twice', async () => {
  const game = inTerminal('--url', url, '--max-misses', '7');
  await game.prints('Type "give up"');
  game.child.stdin.write(`${'Give up\ny\n'.repeat(4)}give up\nperhaps\nn\n`);
  const { code, stdout } = await game.ended;
  const words = [...stdout.matchAll(/The word was "(\w+)"/g)].map(([, word]) => word);
  expect([code, words.toSorted()]).toEqual([0, FIVE]);
  expect(stdout.match(/\(0 of 7\)/g)).toHaveLength(10);
  expect(stdout).toContain('Please type y or n');
  expect(stdout).not.toMatch(GIVE_AWAY);
});

/** `hangman play` in a checkout, with this server in place of the one on the usual port. */
function playBeside(usualServer, env) {
  const preload = pathToFileURL(join(ROOT, 'test/support/usual-server.js'));
  const command = [process.execPath, '--import', preload.href, 'cli/hangman.js', 'play'];
  const cwd = checkoutCopy();
  writeDictionary(cwd, ['horse']);
  return start(command, { cwd, env: { ...env, USUAL_SERVER: usualServer } });
}

test('with no --url, plays on the server at the usual port', async () => {
  const game = playBeside(url);
  game.child.stdin.end('q\n');
  const [, id] = (await game.ended).stdout.match(/:8787\/#(\w+)\n$/);
  expect((await api.read(id)).guesses).toEqual(['q']);
});

describe('with no server there', () => {
  async function alone() {
    const TMPDIR = scratchFolder();
    const game = playBeside(`http://127.0.0.1:${await freePort()}`, { TMPDIR });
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

  test("plays the project's words on a private one, and stops it", async () => {
    const { game, leftovers } = await alone();
    game.child.stdin.write(`${LETTERS.join('\n')}\n`);
    const { code, stdout, stderr } = await game.ended;
    expect([code, stdout, stderr]).toEqual([0, expect.stringContaining('you won. The word was "horse"'), '']);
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
