import { expect, test } from 'vitest';
import { button, expectBoard, expectMessage, newTab, openGame } from './support.ts';

const html = (status) => (route) =>
  route.fulfill({ status, contentType: 'text/html', body: '<h1>Oops</h1>' });
const problem = { code: 'unavailable', detail: 'Please <b>wait</b>.' };

const FAULTS = [
  ['the network drops', (route) => route.abort(), 'Cannot reach the server.'],
  ['the reply is lost', (route) => route.fetch().then(() => route.abort()), 'Cannot reach the server.'],
  ['an HTML error comes back', html(429), 'The server is not answering properly.'],
  ['an HTML 404 comes back', html(404), 'The server is not answering properly.'],
  ['a sign-in page comes back', html(200), 'The server is not answering properly.'],
  ['an error holds markup', (route) => route.fulfill({ status: 503, json: problem }), 'Please <b>wait</b>.'],
];

test.each(FAULTS)('when %s, the game is intact and no guess is lost', async (_name, fault, message) => {
  const page = await openGame();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');

  await page.route('**/guesses', fault);
  await page.keyboard.type('z');
  await expectMessage(page, message);
  await expectBoard(page, 'a____ /');

  await page.unroute('**/guesses');
  await button(page, 'Try again').click();
  await expectBoard(page, 'a____ / z');
  await expectMessage(page, 'Sorry, there is no "z".');
  expect(await button(page, 'Try again').count()).toBe(0);
});

test('letters typed while offline are played once the network is back', async () => {
  const page = await openGame();
  await page.context().setOffline(true);
  await page.keyboard.type('zap');
  await expectMessage(page, 'Cannot reach the server.');
  await page.context().setOffline(false);
  await page.keyboard.type('l');
  await expectBoard(page, 'appl_ / z');
});

test.each(['**/api/options', '**/api/games'])('a start that fails at %s can be retried', async (pattern) => {
  const page = await newTab();
  await page.route(pattern, html(502), { times: 1 });
  await page.goto('/?length=5');
  await button(page, 'Try again').click();
  await expectBoard(page, '_____ /');
});
