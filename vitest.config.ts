import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { cloudflareTest } from '@cloudflare/vitest-pool-workers';
import { defineConfig } from 'vitest/config';
import { QUIET_ENV } from './test/support/quiet.ts';

Object.assign(process.env, QUIET_ENV);
// The pool serves no assets, but insists that their folder exists.
mkdirSync(new URL('dist/page', import.meta.url), { recursive: true });

// The pool prints this for each file that it has finished with, and has no setting to stop it.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text, ...rest) =>
  /^exception = .*WebSocket peer disconnected\n$/.test(text) || write(text, ...rest);

// Generous, because no test is about speed and some start servers.
const patience = { testTimeout: 300_000, hookTimeout: 120_000, expect: { poll: { timeout: 90_000 } } };

export default defineConfig({
  test: {
    silent: 'passed-only',
    // Many tests wait on another process, so there is one worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: 'node', include: ['test/{engine,dictionary,cli,page}/*.test.ts'], ...patience } },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: './wrangler.toml' } })],
        resolve: {
          alias: { 'built-words': fileURLToPath(new URL('test/worker/built-words.ts', import.meta.url)) },
        },
        test: {
          name: 'workerd',
          include: ['test/worker/*.test.ts'],
          restoreMocks: true,
          // Each file has an isolate of its own, which would otherwise fetch zod's many modules one by one.
          deps: { optimizer: { ssr: { enabled: true, include: ['zod'] } } },
          ...patience,
        },
      },
      { test: { name: 'e2e', include: ['test/e2e/*.test.ts'], ...patience } },
      { test: { name: 'processes', include: ['test/processes/*.test.ts'], ...patience } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          globalSetup: 'test/browser/setup.ts',
          ...patience,
        },
      },
      { test: { name: 'install', include: ['test/install/*.test.ts'], ...patience, testTimeout: 600_000 } },
    ],
  },
});
