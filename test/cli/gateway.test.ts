import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openGateway } from '../../cli/runtime/gateway.ts';
import { listen } from '../support/ports.ts';

/** A gateway to a Worker that tells what it got. Gives a function that sends a request through it. */
async function gatewayToEcho() {
  const worker = createServer(async (received, response) => {
    const { length: size } = await buffer(received);
    // workerd sends no such header.
    response.removeHeader('Connection');
    response.end(JSON.stringify({ headers: received.headers, size, port: received.socket.remotePort }));
  });
  onTestFinished(() => worker.close());
  const gateway = await openGateway('127.0.0.1', 0, () => {});
  gateway.forwardTo(new URL(`http://127.0.0.1:${await listen(worker)}`));

  return async (options, body) => {
    const [reply] = await once(request(gateway.url, options).end(body), 'response');
    return { reply, got: await json(reply) };
  };
}

// The rate limit of a class server rests on this. Linux alone gives every address in 127.0.0.0/8 to loopback.
test.runIf(process.platform === 'linux')(
  "it drops a client's own CF-Connecting-IP, and sets the real one",
  async () => {
    const send = await gatewayToEcho();
    const headers = {
      'CF-Connecting-IP': '203.0.113.7',
      'MF-Client-IP': '203.0.113.7',
      Accept: 'text/plain',
    };
    const { got } = await send({ headers, localAddress: '127.0.0.9' });
    expect(got.headers).toMatchObject({ 'cf-connecting-ip': '127.0.0.9', accept: 'text/plain' });
    expect(JSON.stringify(got)).not.toContain('203.0.113.7');
  },
);

test('of a long body it passes on enough for the Worker to refuse, and then serves the next request', async () => {
  const send = await gatewayToEcho();
  const sizes = [];
  for (const size of [4097, 200_000, 2])
    sizes.push((await send({ method: 'POST' }, ' '.repeat(size))).got.size);
  expect(sizes).toEqual([4097, 16_384, 2]);
});

// A request is lost if it comes just as the other side closes an idle connection.
test('it reuses no connection to the Worker, and keeps those of players for minutes', async () => {
  const send = await gatewayToEcho();
  const [first, second] = [await send({}), await send({})];
  expect(first.got.port).not.toBe(second.got.port);
  expect(Number(first.reply.headers['keep-alive'].match(/timeout=(\d+)/)[1])).toBeGreaterThanOrEqual(300);
});
