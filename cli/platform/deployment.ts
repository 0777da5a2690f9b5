import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Unstable_RawConfig as Config } from 'wrangler';
import { ROOT } from '../../dictionary/build.ts';
import { parseJson } from '../../worker/json.ts';
import { MANIFEST_FORMAT } from '../../worker/kv/format.ts';
import { CONFIG, require, type Staged } from './project.ts';
import { runWrangler, WranglerError } from './wrangler.ts';

const NO_WORKER = 10_007;
const WORDS = ['--binding', 'WORDS', '--remote'];
/** A variable that marks the versions of the Worker that read today's manifest. The Worker never looks at it. */
const MARK = `READS_MANIFEST_${MANIFEST_FORMAT}`;

/**
 * The Worker and its KV namespace on Cloudflare, reached through wrangler. Wrangler writes beside its
 * configuration, so it is given a copy in a folder of its own, and stays out of an installed package.
 */
export class Deployment {
  readonly #folder: string;
  readonly #config: Config;

  constructor(folder: string, { page, words }: Staged) {
    const wrangler: typeof import('wrangler') = require('wrangler');
    const config: Config = wrangler.experimental_readRawConfig({ config: CONFIG }).rawConfig;
    this.#folder = folder;
    this.#config = {
      ...config,
      build: undefined,
      // Workers Builds renames the Worker, but wrangler's KV commands would go on using the old name.
      name: process.env.WRANGLER_CI_OVERRIDE_NAME || config.name,
      main: join(ROOT, String(config.main)),
      alias: { ...config.alias, 'built-words': words },
      assets: { ...config.assets, directory: page },
      vars: { ...config.vars, [MARK]: 'yes' },
    };
  }

  /**
   * The keys of the namespace that the published Worker uses. If there is none, it gives nothing, and takes up
   * any namespace that an earlier try left behind, which wrangler would fail to create again.
   */
  async liveKeys(): Promise<Set<string> | undefined> {
    const keys = await this.keys().catch(unlessCloudflareRefused);
    if (keys) return keys;

    const list = (): Promise<{ id: string; title: string }[]> => this.#json('kv', 'namespace', 'list');
    const namespaces = await list().catch(async (error) => {
      if (!process.stdin.isTTY) throw error;
      // Any command on the terminal lets the operator log in or choose an account, which wrangler remembers.
      await this.#run(['kv', 'namespace', 'list'], { attached: true });
      return list();
    });
    // Only now that wrangler is known to reach the account does a failure mean that there is no such Worker.
    const keysNow = await this.keys().catch(unlessCloudflareRefused);
    for (const one of keysNow ? [] : (this.#config.kv_namespaces ?? [])) {
      const title = `${this.#config.name}-${one.binding.toLowerCase().replaceAll('_', '-')}`;
      one.id ??= namespaces.find((other) => other.title === title)?.id;
    }
    return keysNow;
  }

  /** Whether each version that is serving has the mark; or the Worker as a whole, if it lists no versions. */
  async isMarked(): Promise<boolean> {
    const { env } = process;
    const { token } = await this.#json('auth', 'token', '--json');
    const account =
      this.#config.account_id ??
      env.CLOUDFLARE_ACCOUNT_ID ??
      (await this.#json('whoami', '--json')).accounts[0].id;
    const base = env.CLOUDFLARE_API_BASE_URL ?? 'https://api.cloudflare.com/client/v4';
    const get = async (path: string): Promise<Json> => {
      const url = `${base}/accounts/${account}/workers/scripts/${this.#config.name}/${path}`;
      const response = await fetch(url, { headers: { Authorization: `Bearer ${token}` } });
      return ((await response.json()) as Json).result;
    };
    const serving: Json[] | undefined = (await get('deployments'))?.deployments[0]?.versions;
    const paths = serving?.map(({ version_id }) => `versions/${version_id}`) ?? ['settings'];
    return (await Promise.all(paths.map(get))).every((one) =>
      (one?.resources ?? one)?.bindings.some(({ name }: Json) => name === MARK),
    );
  }

  /** Gives the Worker's addresses, or undefined if the operator answered no to one of wrangler's questions. */
  async publish(...flags: string[]): Promise<string[] | undefined> {
    const { event } = await this.#run(['deploy', ...flags], { attached: true });
    return event?.version_id ? (event.targets ?? []) : undefined;
  }

  async keys(): Promise<Set<string>> {
    const keys: { name: string }[] = await this.#json('kv', 'key', 'list', ...WORDS);
    return new Set(keys.map(({ name }) => name));
  }

  get(key: string): Promise<unknown> {
    return this.#json('kv', 'key', 'get', key, ...WORDS);
  }

  async put(key: string, value: unknown): Promise<void> {
    await this.#run(['kv', 'key', 'put', key, '--path', await this.#file('value.json', value), ...WORDS]);
  }

  /** Can lose some of the entries and still succeed. */
  async putMany(entries: [string, string][]): Promise<void> {
    const pairs = entries.map(([key, value]) => ({ key, value }));
    await this.#run(['kv', 'bulk', 'put', await this.#file('entries.json', pairs), ...WORDS]);
  }

  /** What a command prints, without any notice that comes before the JSON. */
  async #json(...args: string[]): Promise<Json> {
    const { stdout } = await this.#run(args);
    return parseJson(stdout.slice(stdout.search(/^[[{]/m)));
  }

  async #run(args: string[], options?: { attached: boolean }): ReturnType<typeof runWrangler> {
    await this.#file('wrangler.json', this.#config);
    return runWrangler(this.#folder, args, options);
  }

  async #file(name: string, value: unknown): Promise<string> {
    await writeFile(join(this.#folder, name), JSON.stringify(value));
    return join(this.#folder, name);
  }
}

type Json = ReturnType<typeof JSON.parse>;

/** With no id, wrangler finds the namespace through the published Worker. It fails with no code if that has none. */
function unlessCloudflareRefused(error: Error): undefined {
  if (!(error instanceof WranglerError) || (error.code && error.code !== NO_WORKER)) throw error;
}
