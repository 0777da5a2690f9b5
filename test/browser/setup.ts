// One server and one Chromium for all the browser tests. Each test still has a browser profile of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from '../../scripts/root.ts';
import { freePort } from '../support/ports.ts';
import { FIVE } from '../support/words.ts';
import { findProgram } from './programs.ts';

/** Each length but 4 has one word, so a test knows what will hit. */
const WORDS = [...FIVE, 'a', 'apple', 'misunderstanding', 'counterrevolutionaries', `${'ab'.repeat(15)}c`];

export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-test-'));
  writeFileSync(join(folder, 'words.txt'), WORDS.join('\n'));
  const port = await freePort();
  const command = [join(ROOT, 'cli/hangman.js'), 'serve', '--port', port, '--dictionary', 'words.txt'];
  const server = spawn(process.execPath, command, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  const [browser] = await Promise.all([
    chromium.launchServer({
      host: '127.0.0.1',
      // The shell opens a profile in a third of the time that the whole browser takes.
      executablePath: findProgram(
        'CHROMIUM',
        'chromium-headless-shell',
        'chromium',
        'chromium-browser',
        'google-chrome',
      ),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-gpu',
        '--disable-quic',
        '--disable-sync',
      ],
    }),
    once(server.stdout, 'data'),
  ]);
  provide('serverUrl', `http://127.0.0.1:${port}`);
  provide('browserUrl', browser.wsEndpoint());

  return async () => {
    server.kill();
    await Promise.all([browser.close(), once(server, 'close')]);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
