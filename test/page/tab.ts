// The page's own code without its screen. Each tab gets a fresh copy, and a browser's globals as arguments.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/root.ts';

const ENTRY = `
  export * as play from './play.ts';
  export { choose } from './settings.ts';
  export { carryOverGames } from './memory/upgrade.ts';`;
const SCREEN = 'export const render = (state) => screen.render(state); export const showFields = () => {};';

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
const load = new Function('globals', `with (globals) { ${outputFiles[0].text}; return page; }`);

/** What its tabs share: storage, a clock and a network. */
export function newBrowser(fetch, stored = {}) {
  const localStorage = Object.create({
    getItem: (name) => localStorage[name] ?? null,
    setItem: (name, value) => Object.assign(localStorage, { [name]: value }),
    removeItem: (name) => delete localStorage[name],
  });
  for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, JSON.stringify(value));
  return { localStorage, fetch, now: Date.UTC(2027, 0, 1) };
}

export async function openTab(browser, address) {
  const location = new URL(address, 'http://hangman.test');
  const go = (_state, _title, url) => Object.assign(location, { href: new URL(url, location).href });
  const tab = { location, state: undefined };
  const { play, choose, carryOverGames } = load({
    ...browser,
    location,
    history: { pushState: go, replaceState: go },
    window: {},
    Date: { now: () => browser.now },
    setTimeout: () => {},
    screen: { render: (state) => Object.assign(tab, { state }) },
  });

  /** Does something as the player, and waits until the page has its answers. */
  tab.act = async (act) => {
    act({ ...play, choose });
    do await new Promise(setImmediate);
    while (tab.state.waiting.length > 0);
  };
  carryOverGames();
  await tab.act(({ openGame }) => openGame(location.hash.slice(1)));
  return tab;
}
