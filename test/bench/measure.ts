import { once } from 'node:events';
import { request } from 'node:http';
import { cpus } from 'node:os';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { DEFAULT_DICTIONARY, readWordFile } from '../../dictionary/read/index.ts';

export { TEXT_ORDER as GUESSES } from '../support/words.ts';

export const MACHINE = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const rounded = (number) => Number(number.toPrecision(3));

/** Milliseconds. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function timeAsync(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Through node:http rather than fetch, whose own cost would pad both sides of a ratio. */
export async function post(url, body = {}, agent = undefined) {
  const sent = request(url, { method: 'POST', agent });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  const reply = await json(response);
  if (response.statusCode >= 300) throw new Error(`${response.statusCode}: ${reply.detail}`);
  return reply;
}

/** Runs a benchmark on `--dictionary`, with `--json` and any flags of its own. */
export async function benchmark(options, run) {
  try {
    const { values } = parseArgs({
      options: {
        dictionary: { type: 'string', default: DEFAULT_DICTIONARY },
        json: { type: 'boolean' },
        ...options,
      },
    });
    const { words } = await readWordFile(values.dictionary);
    if (words.some((word) => /[^a-z]/.test(word)))
      throw new Error('The players know only the letters a to z.');
    await run(words, values);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
