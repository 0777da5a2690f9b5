// Firefox and WebKit, behind one small interface. Playwright drives neither of Debian's builds.
import puppeteer from 'puppeteer-core';
import { onTestFinished, vi } from 'vitest';
import { apiOver } from '../support/api.ts';
import { freePort } from '../support/ports.ts';
import { start } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { findProgram } from './programs.ts';

export async function firefox() {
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
export async function webkit() {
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
