// Which Worker a deploy goes to, and the copy of wrangler.toml that takes it there.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { Unstable_RawConfig as RawConfig, Unstable_RawEnvironment as Table } from 'wrangler';
import { ROOT } from '../../dictionary/root.ts';
import { listed, quoted } from '../../worker/contract/text.ts';
import { MARK } from './mark.ts';
import { CONFIG, loadWrangler, type Staged } from './project.ts';

export interface Target {
  /** The Worker's name on the account. */
  readonly name: string;
  /** Empty for the top level of wrangler.toml. */
  readonly environment: string;
}

export interface DeployConfig extends Target {
  readonly whole: RawConfig;
  /** The part of `whole` that holds this Worker's bindings. */
  readonly table: Table;
}

export function configToDeploy(staged: Staged, environment = defaultEnvironment()): DeployConfig {
  const wrangler = loadWrangler();
  const whole: RawConfig = wrangler.experimental_readRawConfig({ config: CONFIG }).rawConfig;
  const table = tableOf(whole, environment);
  const resolved = wrangler.unstable_readConfig({ config: CONFIG, env: environment }, { hideWarnings: true });

  // Workers Builds renames the Worker, but wrangler's KV commands would go on using the old name.
  const renamed = process.env.WRANGLER_CI_OVERRIDE_NAME;
  if (renamed) table.name = renamed;

  // The words and the page have been built already, and the copy is kept in another folder.
  delete whole.build;
  delete table.build;
  whole.alias = { ...whole.alias, 'built-words': staged.words };
  table.main = resolve(ROOT, String(resolved.main));
  table.assets = { ...resolved.assets, directory: staged.page };
  table.vars = { ...table.vars, [MARK]: 'yes' };
  return { name: renamed || String(resolved.name), environment, whole, table };
}

/** Wrangler takes its variables from the shell, or else from these files. */
function defaultEnvironment(): string {
  const inFiles = ['.env.local', '.env']
    .filter(existsSync)
    .map((file) => parseEnv(readFileSync(file, 'utf8')));
  const sources = [process.env, ...inFiles] as NodeJS.ProcessEnv[];
  return sources.find((variables) => 'CLOUDFLARE_ENV' in variables)?.CLOUDFLARE_ENV ?? '';
}

/** If wrangler.toml has no environments at all, wrangler gives any that is named the top level's bindings. */
function tableOf(whole: RawConfig, environment: string): Table {
  if (!environment || !whole.env) return whole;
  const table = Object.hasOwn(whole.env, environment) && whole.env[environment];
  if (!table) {
    const names = listed(Object.keys(whole.env).map(quoted));
    throw new Error(`It has no environment ${quoted(environment)}, only ${names}.`);
  }

  const hasWords = table.kv_namespaces?.some(({ binding }) => binding === 'WORDS');
  const hasGames = table.durable_objects?.bindings.some(({ name }) => name === 'GAMES');
  if (hasWords && hasGames) return table;
  throw new Error(
    `The environment ${quoted(environment)} needs its own WORDS and GAMES bindings, which it does not ` +
      'inherit. Please copy them from "A staging environment" in docs/deploying.md.',
  );
}
