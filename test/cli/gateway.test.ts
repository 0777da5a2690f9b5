import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openGateway } from '../../cli/platform/gateway.ts';
import { listen } from '../support/ports.ts';

// The rate limit of a class server rests on this. Linux alone gives every address in 127.0.0.0/8 to loopback.
test.runIf(process.platform === 'linux')(
  "it drops a client's own CF-Connecting-IP, and sets the real one",
  async () => {
    const worker = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
    onTestFinished(() => worker.close());
    const gateway = await openGateway('127.0.0.1', 0, () => {});
    gateway.forwardTo(new URL(`http://127.0.0.1:${await listen(worker)}`));

    const headers = {
      'CF-Connecting-IP': '203.0.113.7',
      'MF-Client-IP': '203.0.113.7',
      Accept: 'text/plain',
    };
    const [reply] = await once(
      request(gateway.url, { headers, localAddress: '127.0.0.9' }).end(),
      'response',
    );
    const passed = await json(reply);
    expect(passed).toMatchObject({ 'cf-connecting-ip': '127.0.0.9', accept: 'text/plain' });
    expect(JSON.stringify(passed)).not.toContain('203.0.113.7');
  },
);
