import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { apiOver } from './api.ts';
import { freePort } from './ports.ts';
import { scratchFolder, wordFile } from './scratch.ts';
import { FIVE } from './words.ts';

export const HANGMAN = [process.execPath, join(ROOT, 'cli/hangman.js')];

/** A command may end before its input is written, or just before it is cleared away. Neither is a fault. */
function throwUnlessEnded(error) {
  if (!['EPIPE', 'ESRCH'].includes(error.code)) throw error;
}

const running = new Set();
afterAll(() => Promise.all([...running].map((one) => one.killAll('SIGKILL').catch(throwUnlessEnded))));

/** Starts a command in a process group of its own, as a shell would. It ends with the test file at the latest. */
export function start([command, ...args], { cwd = ROOT, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const started = { child, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (started[name] += chunk));
  child.stdin.on('error', throwUnlessEnded);

  started.ended = once(child, 'close').then(([code]) => {
    running.delete(started);
    return { code, stdout: started.stdout, stderr: started.stderr };
  });
  started.killAll = async (signal) => {
    process.kill(-child.pid, signal);
    return started.ended;
  };
  /** The processes that it started and that are still alive, as `{ pid, command }`. */
  started.survivors = () => processTable().filter(({ group }) => group === child.pid);
  started.prints = (text) =>
    vi.waitFor(
      () => {
        if (!started.stdout.includes(text))
          throw new Error(`No "${text}" in:\n${started.stdout}${started.stderr}`);
      },
      { timeout: 90_000 },
    );
  running.add(started);
  return started;
}

function processTable() {
  const table = execFileSync('ps', ['-e', '-o', 'pid=,pgid=,stat=,args='], { encoding: 'utf8' });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)/gm)].map(([, pid, group, command]) => ({
    pid: Number(pid),
    group: Number(group),
    command,
  }));
}

export function run(command, { input = '', ...options } = {}) {
  const { child, ended } = start(command, options);
  child.stdin.end(input);
  return ended;
}

export const hangman = (args, options) => run([...HANGMAN, ...args], options);

/** Starts a command that takes `--port`, and waits for it to print its address. */
export async function launch(command, { host = '127.0.0.1', ...options } = {}) {
  const port = await freePort();
  const url = `http://${host}:${port}`;
  const server = start([...command, '--port', String(port)], options);
  await server.prints(url);
  return Object.assign(server, { url, port, api: apiOver((path, init) => fetch(url + path, init)) });
}

/** `hangman serve`, on these words or these files. */
export function serve({ words = FIVE, files = [wordFile(words)], state = scratchFolder() } = {}) {
  return launch(serveCommand({ files, state }));
}

/** It always names its words, so that no test depends on what is in dictionary/. */
export function serveCommand({ files = [wordFile(FIVE)], state = scratchFolder() } = {}) {
  return [...HANGMAN, 'serve', '--state', state, '--dictionary', ...files];
}

/** The command, on a port that is free. */
export const onFreePort = async (command) => [...command, '--port', String(await freePort())];

/** The command, under a hard limit of open files. */
export const withOpenFiles = (limit, command) => [
  'sh',
  '-c',
  `ulimit -n ${limit} && exec "$@"`,
  'sh',
  ...command,
];
