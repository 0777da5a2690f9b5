// The page's own code without its screen. Each load gets a fresh copy, and a browser's globals as arguments.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/root.ts';
import { newServer } from './server.ts';

const ENTRY = `
  export * from './play.ts';
  export { upgradeStorage } from './memory/upgrade.ts';
  export { isReturnVisit } from './tab.ts';
  export { choose } from './settings/next-game.ts';`;
const SCREEN = `
  export const render = (state) => (tab.state = state);
  export const showFields = ({ choices }, options) => Object.assign(tab, { choices, options });`;

const { outputFiles } = await build({
  stdin: { contents: ENTRY, resolveDir: join(ROOT, 'web') },
  bundle: true,
  write: false,
  globalName: 'page',
  plugins: [
    {
      name: 'no screen',
      setup: ({ onLoad }) => onLoad({ filter: /screen.(board|fields)\.ts$/ }, () => ({ contents: SCREEN })),
    },
  ],
});
const runPage = new Function('globals', `with (globals) { ${outputFiles[0].text}; return page; }`);

const ORIGIN = 'http://hangman.test';
export const MINUTE = 60_000;
export const START = Date.UTC(2027, 0, 1);

/** What tabs share: storage, a clock and a server. */
export class Browser {
  now = START;
  tabs = [];
  /** `blocked` or `full`, if storage is not working. */
  storageFault;
  hasNavigationApi = true;

  constructor(stored = {}, server = newServer()) {
    this.server = server;
    const storage = Object.create({
      getItem: (name) => storage[name] ?? null,
      setItem: (name, value) => {
        if (this.storageFault === 'full') throw new Error('Storage is full');
        storage[name] = value;
      },
      removeItem: (name) => delete storage[name],
    });
    for (const [name, value] of Object.entries(stored)) storage[name] = JSON.stringify(value);
    this.storage = storage;
  }

  stored(name) {
    return JSON.parse(this.storage.getItem(name));
  }

  async open(address) {
    const tab = new Tab(this);
    this.tabs.push(tab);
    await tab.visit(address);
    return tab;
  }
}

class Tab {
  entries = [];
  at = -1;
  timers = [];
  session = new Map();

  constructor(browser) {
    this.browser = browser;
  }

  get entry() {
    return this.entries[this.at];
  }

  get address() {
    return this.entry.url.href.slice(ORIGIN.length);
  }

  get game() {
    return this.state.game;
  }

  get said() {
    return `${this.state.notice.remark} ${this.state.notice.text}`.trim();
  }

  /** To open the address that the tab already has keeps its entry, state and all. */
  visit(address) {
    const url = new URL(address, ORIGIN);
    if (url.href === this.entry?.url.href) return this.load('navigate', 'replace');
    return this.follow(url);
  }

  /** A link on another page makes a new entry, whatever its address. */
  follow(address) {
    this.push({ url: new URL(address, ORIGIN), state: null, document: {} });
    return this.load('navigate', 'push');
  }

  /** A change of the fragment alone makes a new entry, and the page stays loaded. */
  paste(fragment) {
    const { url, document } = this.entry;
    this.push({ url: new URL(fragment, url), state: null, document });
    return this.popState();
  }

  /** Chromium's way back from its own error page. */
  reloadAfterOutage() {
    this.entry.state = null;
    return this.load('navigate', 'reload');
  }

  reload() {
    return this.load('reload', 'reload');
  }

  /** Back is -1. */
  go(steps) {
    const { document } = this.entry;
    this.at += steps;
    return this.entry.document === document ? this.popState() : this.load('back_forward', 'traverse');
  }

  popState() {
    return this.act((page) => page.openGame({ isReturn: true }));
  }

  /** Does something as the player, and waits until the page has every answer that is not held back. */
  async act(act = () => {}) {
    act(this.page);
    await new Promise(setImmediate);
    // The other tabs hear of a change in storage.
    for (const tab of this.browser.tabs) if (tab !== this) tab.page?.catchUpOnRecord();
    await new Promise(setImmediate);
  }

  type(letters) {
    return this.act((page) => {
      for (const letter of letters) page.guess(letter);
    });
  }

  /** Presses a button, and says yes at once to any question. A fault or a lag holds for what follows the Yes too. */
  confirm(button) {
    const { server } = this.browser;
    const { fault, lagging } = server;
    return this.act((page) => {
      page[button]();
      if (!this.state.question) return;
      Object.assign(server, { fault, lagging });
      page.answer(true);
    });
  }

  choose(change) {
    return this.act((page) => page.choose({ ...this.choices, ...change }));
  }

  close() {
    this.page?.abandonGuess();
    this.page = undefined;
  }

  push(entry) {
    this.entries.splice(++this.at, Infinity, entry);
  }

  /** Takes the kind of load, as the Performance API and the Navigation API each name it. */
  load(type, navigationType) {
    this.close();
    const page = runPage(this.globals(type, navigationType, () => this.page === page));
    this.page = page;
    page.upgradeStorage();
    return this.act(() => page.openGame({ isReturn: page.isReturnVisit() }));
  }

  globals(type, navigationType, isOpen) {
    const tab = this;
    const { browser } = this;
    return {
      tab,
      window: browser.hasNavigationApi ? { navigation: { activation: { navigationType } } } : {},
      get location() {
        return tab.entry.url;
      },
      history: {
        get state() {
          return tab.entry.state;
        },
        replaceState: (state, _title, address) =>
          Object.assign(tab.entry, { state: structuredClone(state), url: new URL(address, ORIGIN) }),
      },
      get localStorage() {
        if (browser.storageFault === 'blocked') throw new Error('Storage is blocked');
        return browser.storage;
      },
      get sessionStorage() {
        if (browser.storageFault === 'blocked') throw new Error('Storage is blocked');
        return {
          getItem: (name) => tab.session.get(name) ?? null,
          setItem: (name, value) => tab.session.set(name, value),
        };
      },
      // A page that has been closed gets no reply.
      fetch: (...request) =>
        browser.server.fetch(...request).finally(() => isOpen() || new Promise(() => {})),
      Date: { now: () => browser.now },
      performance: { now: () => browser.now, getEntriesByType: () => [{ type }] },
      setTimeout: (callback) => tab.timers.push(callback),
      clearTimeout: () => {},
      AbortSignal: { timeout: () => {} },
    };
  }
}
