// Records each call, with the files that it names, and fails the call numbered in FAIL_AT.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const { CALLS, FAIL_AT, WRANGLER_OUTPUT_FILE_PATH } = process.env;
const args = process.argv.slice(2);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const config = readJson(args[args.indexOf('--config') + 1]);
const hasFiles = existsSync(config.main) && existsSync(join(config.assets.directory, 'index.html'));
const entries = args[0] === 'kv' ? readJson(args[3]) : undefined;
appendFileSync(CALLS, `${JSON.stringify({ args, config, hasFiles, entries })}\n`);

if (readFileSync(CALLS, 'utf8').trim().split('\n').length === Number(FAIL_AT)) process.exit(1);

const events = [{ type: 'wrangler-session', version: 1 }];
if (args[0] === 'deploy')
  events.push({ type: 'deploy', version: 1, targets: ['https://hangman.example.workers.dev'] });
for (const event of events) appendFileSync(WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(event)}\n`);
