// What Cloudflare's edge does for a deployed Worker. Only this listens on the address that players use.
import { once } from 'node:events';
import { type IncomingMessage, request, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

/** Headers about one connection, and those that only the platform may set. */
const DROPPED = /^(connection|keep-alive|upgrade|expect|transfer-encoding|content-length|mf-.*|cf-.*)$/;
/** More than the Worker accepts. Sent much more, workerd would hang up before its refusal could be read. */
const MAX_BODY_BYTES = 16_384;

export async function forward(from: IncomingMessage, to: ServerResponse, workerUrl: string): Promise<void> {
  let body = Buffer.alloc(0);
  for await (const chunk of from.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]).subarray(0, MAX_BODY_BYTES);
    if (body.length === MAX_BODY_BYTES) break;
  }
  from.resume();

  const headers = {
    ...Object.fromEntries(Object.entries(from.headers).filter(([name]) => !DROPPED.test(name))),
    'cf-connecting-ip': from.socket.remoteAddress,
    'content-length': body.length,
  };
  // A new connection each time: a reused one can fail, if workerd is just then closing it as idle.
  const sent = request(workerUrl, { method: from.method, path: from.url, headers, agent: false });
  const [reply] = (await once(sent.on('error', () => to.destroy()).end(body), 'response')) as [
    IncomingMessage,
  ];
  await pipeline(reply, to.writeHead(reply.statusCode ?? 502, reply.rawHeaders));
}
