// One whole game in each of the other browser engines. Playwright drives neither of Debian's builds.
import puppeteer from 'puppeteer-core';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { apiOver } from '../support/api.ts';
import { freePort } from '../support/ports.ts';
import { start } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { findProgram } from './programs.ts';

const url = inject('serverUrl');

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    timeout: 90_000,
    // Puppeteer's profile turns off updates and telemetry. Anything else goes to a proxy that is not there.
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.http_port': await freePort(),
      'network.proxy.ssl_port': await freePort(),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.trr.mode': 5,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluate: (expression) => page.evaluate(expression),
  };
}

/** Speaks plain WebDriver. The MiniBrowser that the driver starts makes no requests of its own. */
async function webkit() {
  const port = await freePort();
  const home = scratchFolder();
  const driver = start(
    ['xvfb-run', '-a', findProgram('WEBKIT_DRIVER', 'WebKitWebDriver'), `--port=${port}`],
    {
      env: { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
    },
  );
  onTestFinished(() => driver.killAll('SIGTERM'));

  const { call } = apiOver((path, init) => fetch(`http://127.0.0.1:${port}${path}`, init));
  async function post(path, body) {
    const { status, text, json } = await call('POST', path, body);
    if (status !== 200) throw new Error(`${path}: ${text}\n${driver.stderr}`);
    return json.value;
  }
  await vi.waitFor(() => call('GET', '/status'), { timeout: 60_000 });
  const { sessionId } = await post('/session', { capabilities: {} });
  const command = (path, body = {}) => post(`/session/${sessionId}/${path}`, body);

  return {
    visit: (address) => command('url', { url: address }),
    reload: () => command('refresh'),
    async click(value) {
      const [element] = Object.values(await command('element', { using: 'css selector', value }));
      await command(`element/${element}/click`);
    },
    type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
  };
}

test.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s plays a game through a reload to a win, and gives the next one up', async (_name, launch) => {
  const { visit, reload, click, type, evaluate } = await launch();
  const expectMessage = (text) =>
    expect.poll(() => evaluate('document.querySelector("#message").textContent')).toContain(text);
  const topOfHead = () => evaluate('document.querySelector(".head").getBoundingClientRect().top');

  await visit(`${url}/?length=5&maxMisses=4`);
  await expectMessage('The word has 5 letters.');
  const whole = await topOfHead();
  await click('#keyboard [value=z]');
  await type('xa');
  await expectMessage('A, blank, blank, blank, blank. 2 of 4 misses.');
  await expect.poll(topOfHead).toBeGreaterThan(whole + 10);

  await reload();
  await expectMessage('Guess a letter. A, blank, blank, blank, blank. 2 of 4 misses.');
  await visit(`${url}/?maxMisses=4&length=5`);
  await expectMessage('Your unfinished game is resumed.');
  await type('ple');
  await expectMessage('you won! The word was "apple". Misses: 2. Normal: played 1, won 1');

  await click('#new-game');
  await expectMessage('The word has 5 letters.');
  await click('#give-up');
  await click('#yes-give-up');
  await expectMessage('Normal: played 2, won 1, mean misses in wins 2. Best: 2.');
});
