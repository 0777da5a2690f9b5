// `npm run deploy` is `wrangler deploy`, behind a guard. npm keeps any flag that does not follow `--`, and a
// deploy that lost its `--dry-run` or `--env` would publish the live game.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { adviceOnKept, IN_POWERSHELL, isKeptByNpm } from './npm-flags.ts';

const require = createRequire(import.meta.url);
// pnpm passes a bare `--` on, and PowerShell users double it. Wrangler would ignore every flag after it.
const args = process.argv.slice(2).filter((arg) => arg !== '--');

function whyNotDeploy(): string | undefined {
  const kept = ['--dry-run', '--dryRun', '--env', '--name', '--config', '-c'].find(isKeptByNpm);
  if (kept) return adviceOnKept(kept, { takesValue: !kept.startsWith('--dry') });

  // npm drops `-e staging` without a trace, so where there are environments, one must be named.
  const options = { env: { type: 'string', short: 'e' }, config: { type: 'string', short: 'c' } } as const;
  const { env, config } = parseArgs({ args, options, strict: false }).values;
  if (env !== undefined || process.env.CLOUDFLARE_ENV) return undefined;
  const [environment] = Object.keys(
    require('wrangler').experimental_readRawConfig({ config }).rawConfig.env ?? {},
  );
  return (
    environment &&
    `wrangler.toml has environments, so please say which Worker you mean, as in "npm run deploy -- --env ${environment}". ` +
      '"npm run deploy -- --env=" publishes the top-level Worker, as "npx wrangler deploy" does. ' +
      IN_POWERSHELL
  );
}

const refusal = whyNotDeploy();
if (refusal) {
  console.error(`Nothing was published. ${refusal}`);
  process.exit(1);
}
const command = ['--no-warnings', require.resolve('wrangler'), 'deploy', ...args];
process.exit(spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1);
