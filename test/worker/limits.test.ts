import { runDurableObjectAlarm } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { FIVE } from '../support/words.ts';
import { api, apiWith, deployWords, expectProblem, storedIn, stubOf, withStorage } from './support.ts';

beforeAll(() => deployWords(FIVE));

const NOTHING = { values: {}, alarm: null };

describe('expiry', () => {
  test('is one alarm, 7 days after creation, which frees all storage', async () => {
    const before = Date.now();
    const { id, expiresAt } = await api.create();
    const createdAt = Date.parse(expiresAt) - 7 * 86_400_000;
    expect(createdAt).toSatisfy((time) => before <= time && time <= Date.now());

    await api.guess(id, 'e');
    expect((await storedIn(id)).alarm).toBe(Date.parse(expiresAt));
    const size = () => withStorage(id, (storage) => storage.sql.databaseSize);
    const sizeInUse = await size();
    await runDurableObjectAlarm(stubOf(id));
    expect(await size()).toBeLessThan(sizeInUse);
    expect(await storedIn(id)).toEqual(NOTHING);
    expectProblem(await api.raw.guess(id, 'a'), 404, 'game_not_found');
  });

  test('holds when the alarm is late', async () => {
    const { id, expiresAt } = await api.create();
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.parse(expiresAt) - 1);
    expect((await api.read(id)).status).toBe('playing');
    now.mockReturnValue(Date.parse(expiresAt));
    for (const reply of [await api.raw.read(id), await api.raw.guess(id, 'e'), await api.raw.resign(id)]) {
      expectProblem(reply, 404, 'game_not_found');
    }
  });

  test('asking for an id that never existed stores nothing', async () => {
    const id = env.GAMES.newUniqueId().toString();
    await Promise.all([api.raw.read(id), api.raw.guess(id, 'e'), api.raw.resign(id)]);
    expect(await storedIn(id)).toEqual(NOTHING);
  });
});

describe('the rate limit', () => {
  const from = (address) => ({ 'CF-Connecting-IP': address });

  const statusFrom = async (address) => (await api.raw.create({}, from(address))).status;
  const minute = () => Math.floor(Date.now() / 60_000);

  /** Spends a caller's allowance on the real binding. */
  async function spend(caller, count) {
    for (let n = 0; n < count; n++) await env.NEW_GAMES.limit({ key: caller });
  }

  /** The binding counts afresh each minute. If one begins during a try, the next try has another number. */
  async function withinAMinute(attempt, number = 1) {
    const began = minute();
    const result = await attempt(number);
    return minute() === began ? result : withinAMinute(attempt, number + 1);
  }

  test('allows an address 300 games a minute, and any number of guesses', async () => {
    const { id } = await api.create();
    const [last, refused, guess, neighbour] = await withinAMinute(async (n) => {
      const address = `203.0.113.${n}`;
      await spend(address, 299);
      return [
        await statusFrom(address),
        await api.raw.create({}, from(address)),
        await api.raw.guess(id, 'e', from(address)),
        await statusFrom(`${address}00`),
      ];
    });
    expectProblem(refused, 429, 'too_many_games');
    expect([last, guess.status, neighbour]).toEqual([201, 200, 201]);
  });

  test('counts a whole IPv6 /64 as one caller, however its addresses are written', async () => {
    const statuses = await withinAMinute(async (n) => {
      await spend(`2001:0db8:0000:00${n}a::/64`, 299);
      return [
        await statusFrom(`2001:db8:0:${n}a::1`),
        await statusFrom(`2001:DB8::${n}A:1:2:3:4`),
        await statusFrom(`2001:db8:0:${n}b::1`),
      ];
    });
    expect(statuses).toEqual([201, 429, 201]);
  });

  test.each([
    ['127.0.0.1', 201],
    ['::1', 201],
    ['::ffff:127.0.0.1', 201],
    ['203.0.113.7', 429],
    ['::2', 429],
  ])('with no allowance left for anyone, %s gets %i', async (address, status) => {
    const spent = apiWith({ NEW_GAMES: { limit: async () => ({ success: false }) } });
    expect((await spent.raw.create({}, from(address))).status).toBe(status);
  });

  test('is optional', async () => {
    expect((await apiWith({ NEW_GAMES: undefined }).raw.create({}, from('203.0.113.7'))).status).toBe(201);
  });
});

describe('the body limit', () => {
  const padded = (size) => '{}'.padEnd(size);
  const declared = (size) => api.raw.create(padded(size), { 'Content-Length': String(size) });
  const streamed = (size) => api.raw.create(new Blob([padded(size)]).stream());

  test.each([
    ['with a Content-Length', declared],
    ['without one', streamed],
  ])('is 4 KiB %s', async (_name, send) => {
    expect((await send(4096)).status).toBe(201);
    expectProblem(await send(4097), 413, 'body_too_large');
  });

  // Under `wrangler dev`, a body that is left half read fails the next request.
  test('a chunked body over the limit is still read to its end', async () => {
    let left = 200;
    const chunks = new ReadableStream({
      pull: (stream) => (left-- > 0 ? stream.enqueue(new Uint8Array(1000).fill(32)) : stream.close()),
    });
    expectProblem(await api.raw.create(chunks), 413, 'body_too_large');
    expect(left).toBe(-1);
  });
});

test('text echoed in an error is short, and has nothing for a terminal to obey', async () => {
  const { json } = await api.raw.create({ [`\x1b[2J\u202e\n${'x'.repeat(3000)}`]: 1, another: 2 });
  expect(json.detail).toBe(
    `There is no field "?[2J? ${'x'.repeat(34)}...". Please send only: length, difficulty, maxMisses, list, avoid.`,
  );
});
