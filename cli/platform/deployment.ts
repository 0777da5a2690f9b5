import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DeployConfig, Target } from './deploy-config.ts';
import { hasMark } from './mark.ts';
import { type RunOptions, runWrangler, WranglerError, type WranglerOutput } from './wrangler.ts';

const NO_WORKER = 10_007;
const WORDS = ['--binding', 'WORDS', '--remote'];
const LIST_NAMESPACES = ['kv', 'namespace', 'list'];

interface Namespace {
  id: string;
  title: string;
}

/**
 * The Worker and its KV namespace on Cloudflare, reached through wrangler. Wrangler writes beside its
 * configuration, so it is given a copy in a folder of its own, and stays out of an installed package.
 */
export class Deployment implements Target {
  readonly name: string;
  readonly environment: string;
  readonly #folder: string;
  readonly #config: DeployConfig;

  constructor(folder: string, config: DeployConfig) {
    this.name = config.name;
    this.environment = config.environment;
    this.#folder = folder;
    this.#config = config;
  }

  /** The keys of the namespace that the published Worker uses, or nothing if there is no such Worker. */
  async liveKeys(): Promise<Set<string> | undefined> {
    const keys = await this.keys().catch(unlessCloudflareRefused);
    if (keys) return keys;

    const namespaces = await this.#namespaces();
    // Only now that wrangler is known to reach the account does a failure mean that there is no such Worker.
    const keysNow = await this.keys().catch(unlessCloudflareRefused);
    if (!keysNow) this.#reuseLeftovers(namespaces);
    return keysNow;
  }

  /** Whether the live Worker is known to read today's manifest. */
  async isMarked(): Promise<boolean> {
    const { token } = await this.#json<{ token: string }>('auth', 'token', '--json');
    return hasMark(`${await this.#accountUrl()}/workers/scripts/${this.name}`, token);
  }

  /** Gives the Worker's addresses, or undefined if the operator answered no to one of wrangler's questions. */
  async upload(...flags: string[]): Promise<string[] | undefined> {
    const { event } = await this.#run(['deploy', ...flags], { attached: true });
    return event?.version_id ? (event.targets ?? []) : undefined;
  }

  async keys(): Promise<Set<string>> {
    const keys = await this.#json<{ name: string }[]>('kv', 'key', 'list', ...WORDS);
    return new Set(keys.map(({ name }) => name));
  }

  /** Takes the key of a JSON value, and gives its text. */
  get(key: string): Promise<string> {
    return this.#jsonText(['kv', 'key', 'get', key, ...WORDS]);
  }

  async put(key: string, value: unknown): Promise<void> {
    await this.#run(['kv', 'key', 'put', key, '--path', await this.#file('value.json', value), ...WORDS]);
  }

  /** Can lose some of the entries and still succeed. */
  async putMany(entries: [string, string][]): Promise<void> {
    const pairs = entries.map(([key, value]) => ({ key, value }));
    await this.#run(['kv', 'bulk', 'put', await this.#file('entries.json', pairs), ...WORDS]);
  }

  async #namespaces(): Promise<Namespace[]> {
    try {
      return await this.#json(...LIST_NAMESPACES);
    } catch (error) {
      if (!process.stdin.isTTY) throw error;
      // Any command on the terminal lets the operator log in or choose an account, which wrangler remembers.
      await this.#run(LIST_NAMESPACES, { attached: true });
      return this.#json(...LIST_NAMESPACES);
    }
  }

  /** A failed deploy or a deleted Worker leaves its namespace, which wrangler would fail to create again. */
  #reuseLeftovers(namespaces: Namespace[]): void {
    for (const wanted of this.#config.table.kv_namespaces ?? []) {
      const title = `${this.name}-${wanted.binding.toLowerCase().replaceAll('_', '-')}`;
      wanted.id ??= namespaces.find((one) => one.title === title)?.id;
    }
  }

  /**
   * Wrangler takes its account from wrangler.toml, a variable, a `.env` file or an earlier answer. No command
   * tells which it took, but its debug log has the URL of each request.
   */
  async #accountUrl(): Promise<string> {
    const { stdout } = await this.#run(LIST_NAMESPACES, { log: 'debug' });
    const [, url] = stdout.match(/(https?:\/\/\S+\/accounts\/\w+)\/storage\/kv\//) ?? [];
    if (!url) throw new Error('Wrangler did not show which account it uses.');
    return url;
  }

  async #json<T>(...args: string[]): Promise<T> {
    return JSON.parse(await this.#jsonText(args));
  }

  /** What a command prints, without any notice that comes before the JSON. */
  async #jsonText(args: string[]): Promise<string> {
    const { stdout } = await this.#run(args);
    return stdout.slice(stdout.search(/^[[{]/m));
  }

  /** The environment is always given, even if it is empty, so that wrangler goes where the plan says. */
  async #run(args: string[], options?: RunOptions): Promise<WranglerOutput> {
    const config = await this.#file('wrangler.json', this.#config.whole);
    return runWrangler(this.#folder, [...args, '--config', config, `--env=${this.environment}`], options);
  }

  async #file(name: string, value: unknown): Promise<string> {
    const path = join(this.#folder, name);
    await writeFile(path, JSON.stringify(value));
    return path;
  }
}

/** With no id, wrangler finds the namespace through the published Worker. It fails with no code if that has none. */
function unlessCloudflareRefused(error: Error): undefined {
  const meansNoWorker = error instanceof WranglerError && (!error.code || error.code === NO_WORKER);
  if (!meansNoWorker) throw error;
}
