import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry } from '../../dictionary/entries.ts';
import { buildPage } from './build.ts';
import { type Config, ROOT, readConfig } from './project.ts';
import { runWrangler, WranglerError } from './wrangler.ts';

const NO_WORKER = 10_007;
const WORDS = ['--binding', 'WORDS', '--remote'];

/**
 * The Worker and its KV namespace on Cloudflare, reached through wrangler. Wrangler writes beside its
 * configuration, so it is given a copy in a folder of its own, and stays out of an installed package.
 */
export class Deployment {
  readonly #folder: string;
  readonly #config: Config;

  static async stage(folder: string): Promise<Deployment> {
    await buildPage(join(folder, 'page'));
    const deployment = new Deployment(folder, await readConfig());
    await deployment.#useNamespace(undefined);
    return deployment;
  }

  private constructor(folder: string, config: Config) {
    this.#folder = folder;
    // Workers Builds renames the Worker, but wrangler's KV commands would go on using the old name.
    this.#config = { ...config, name: process.env.WRANGLER_CI_OVERRIDE_NAME || config.name };
  }

  /** The keys of the namespace that the published Worker uses, or undefined if there is no such Worker. */
  async liveKeys(mayAsk = process.stdin.isTTY): Promise<Set<string> | undefined> {
    try {
      return await this.keys();
    } catch (error) {
      if (!(error instanceof WranglerError)) throw error;
      if (error.code === NO_WORKER || error.message.includes('No namespace ID found')) return undefined;
      if (!mayAsk || !error.message.includes('non-interactive')) throw error;
      // Any command on the terminal lets the operator log in or choose an account, which wrangler remembers.
      await runWrangler(this.#folder, ['kv', 'namespace', 'list'], { attached: true });
      return this.liveKeys(false);
    }
  }

  /** Settles on the namespace in wrangler.toml, or the live one, or one left by an earlier try, or a new one. */
  async chooseNamespace({ isLive }: { isLive: boolean }): Promise<void> {
    const [{ id }] = this.#config.kv_namespaces;
    if (id || isLive) return this.#useNamespace(id);

    const title = `${this.#config.name}-words`;
    const all = await this.#list<{ id: string; title: string }>('kv', 'namespace', 'list');
    const found = all.find((one) => one.title === title)?.id;
    if (found) return this.#useNamespace(found);
    const { stdout } = await runWrangler(this.#folder, ['kv', 'namespace', 'create', title]);
    await this.#useNamespace(stdout.match(/"id": "(\w+)"/)?.[1]);
  }

  async check(): Promise<void> {
    await runWrangler(this.#folder, ['deploy', '--dry-run'], { attached: true });
  }

  /** Gives the Worker's addresses, or undefined if the operator answered no to one of wrangler's questions. */
  async publishWorker(): Promise<string[] | undefined> {
    const { event } = await runWrangler(this.#folder, ['deploy'], { attached: true });
    return event?.version_id ? (event.targets ?? []) : undefined;
  }

  async keys(): Promise<Set<string>> {
    const keys = await this.#list<{ name: string }>('kv', 'key', 'list', ...WORDS);
    return new Set(keys.map(({ name }) => name));
  }

  get(key: string): Promise<string> {
    return this.#json('kv', 'key', 'get', key, ...WORDS);
  }

  async put({ key, value }: Entry): Promise<void> {
    await runWrangler(this.#folder, [
      'kv',
      'key',
      'put',
      key,
      '--path',
      await this.#file('value', value),
      ...WORDS,
    ]);
  }

  /** Can lose some of the entries and still succeed. */
  async putMany(entries: Entry[]): Promise<void> {
    const file = await this.#file('entries.json', JSON.stringify(entries));
    await runWrangler(this.#folder, ['kv', 'bulk', 'put', file, ...WORDS]);
  }

  /** With no id, wrangler finds the namespace through the published Worker, whatever its title. */
  async #useNamespace(id: string | undefined): Promise<void> {
    const { build: _hook, main, assets, ...rest } = this.#config;
    const staged = {
      ...rest,
      main: join(ROOT, main),
      assets: { ...assets, directory: join(this.#folder, 'page') },
      kv_namespaces: [{ binding: 'WORDS', id }],
    };
    await this.#file('wrangler.json', JSON.stringify(staged));
  }

  async #list<T>(...args: string[]): Promise<T[]> {
    return JSON.parse(await this.#json(...args));
  }

  /** What a command prints, without any notice that comes before the JSON. */
  async #json(...args: string[]): Promise<string> {
    const { stdout } = await runWrangler(this.#folder, args);
    return stdout.slice(stdout.search(/^[[{]/m));
  }

  async #file(name: string, content: string): Promise<string> {
    const path = join(this.#folder, name);
    await writeFile(path, content);
    return path;
  }
}
