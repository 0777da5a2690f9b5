// A network that is slow, or fails.
import { expect, test } from 'vitest';
import { Browser } from './browser.ts';

const UNREACHABLE = 'Cannot reach the server.';
const IMPROPER = 'The server is not answering properly.';
const html = (status) => ({ status, text: '<h1>Oops</h1>' });

/** A game with one miss. */
async function begun() {
  const browser = new Browser();
  const tab = await browser.open('/?length=3');
  await tab.type('x');
  const retry = () => tab.act((page) => page.retry());
  return { server: browser.server, tab, id: tab.game.id, retry };
}

test.each([
  ['the network drops', 'unsent', UNREACHABLE],
  ['the reply is lost', 'unanswered', UNREACHABLE],
  ['an HTML error comes back', html(429), IMPROPER],
  ['an HTML 404 comes back', html(404), IMPROPER],
  ['a sign-in page comes back', html(200), IMPROPER],
])('when %s, the game is intact and no guess is lost', async (_name, fault, message) => {
  const { server, tab, retry } = await begun();
  server.fault = fault;
  await tab.type('z');
  expect([tab.said, tab.game.guesses]).toEqual([expect.stringContaining(message), ['x']]);
  await retry();
  expect([tab.said, tab.game.guesses]).toEqual(['Sorry, there is no "z".', ['x', 'z']]);
});

test('after a lost reply, the same letter gets its real result', async () => {
  const { server, tab } = await begun();
  server.fault = 'unanswered';
  await tab.type('z');
  await tab.type('z');
  expect(tab.said).toBe('Sorry, there is no "z".');
});

test.each([/options/, /games/])(
  'a start that fails at %s can be retried, and drops what was typed',
  async (path) => {
    const browser = new Browser();
    Object.assign(browser.server, { fault: html(502), faultyPath: path });
    const release = browser.server.lag();
    const tab = await browser.open('/');
    await tab.type('x');
    await tab.act(release);
    await tab.type('y');
    await tab.act((page) => page.retry());
    expect(tab.game.guesses).toEqual([]);
  },
);

test('letters typed before the game has loaded are kept, and go one at a time, in order', async () => {
  const browser = new Browser();
  const releaseGame = browser.server.lag();
  const tab = await browser.open('/');
  await tab.type('zqxj');
  const releaseGuess = browser.server.lag();
  await tab.act(releaseGame);
  expect(browser.server.view(tab.game.id).guesses).toEqual(['z']);
  await tab.act(releaseGuess);
  expect(tab.game.guesses).toEqual([...'zqxj']);
});

test('Try again plays only the letter that failed last, and none that waited behind it', async () => {
  const { server, tab, retry } = await begun();
  for (const letters of ['u', 'v', 'wyz']) {
    server.fault = 'unsent';
    await tab.type(letters);
  }
  await retry();
  expect(tab.game.guesses).toEqual(['x', 'w']);
});

test.each([
  ['a letter', (tab) => tab.type('z')],
  ['Give up', (tab) => tab.confirm('askToGiveUp')],
  ['New game', (tab) => tab.confirm('newGame')],
])('%s that failed is not done later, and the next letter goes to the game shown', async (_name, act) => {
  const { server, tab, id, retry } = await begun();
  server.fault = 'unsent';
  await act(tab);
  await tab.type('y');
  await retry();
  expect(tab.game).toMatchObject({ id, status: 'playing', guesses: ['x', 'y'] });
});

test('while a new game loads, Give up does nothing, and a late reply does not reach it', async () => {
  const { server, tab, id } = await begun();
  const releaseGuess = server.lag();
  await tab.type('z');
  const releaseGame = server.lag();
  await tab.confirm('newGame');
  await tab.confirm('askToGiveUp');
  await tab.act(releaseGame);
  await tab.act(releaseGuess);
  expect(tab.game).toMatchObject({ id: expect.not.stringMatching(id), status: 'playing', guesses: [] });
});

test('a late look at the old game does not replace the new one', async () => {
  const { server, tab, id } = await begun();
  server.play(id, 'y');
  const release = server.lag();
  await tab.act((page) => page.catchUp());
  await tab.confirm('newGame');
  await tab.act(release);
  expect(tab.game).toMatchObject({ id: expect.not.stringMatching(id), guesses: [] });
});

test('if the old game is given up and the new one fails to start, the old one is shown as over', async () => {
  const { server, tab, retry } = await begun();
  Object.assign(server, { fault: 'unsent', faultyPath: /games$/ });
  await tab.confirm('newGame');
  expect(tab.said).toContain(`That word was "${tab.game.word}". ${UNREACHABLE}`);
  await retry();
  expect(tab.game.guesses).toEqual([]);
});

test('a fault forgets no unfinished game, and one that the server has lost is replaced without a word', async () => {
  const { server, tab, id, retry } = await begun();
  server.fault = 'unsent';
  await tab.visit('/');
  await retry();
  expect([tab.game.id, tab.said]).toEqual([id, 'Your unfinished game is resumed. Guess a letter.']);

  server.expire(id);
  await tab.visit('/');
  expect(tab.said).toMatch(/^The word has/);
});

test('a remark about the settings leaves the offer to try again', async () => {
  const { server, tab, retry } = await begun();
  server.fault = 'unsent';
  await tab.type('z');
  await tab.act((page) => page.say('A remark.'));
  expect(tab.said).toContain(`A remark. ${UNREACHABLE}`);
  await retry();
  expect(tab.game.guesses).toEqual(['x', 'z']);
});
