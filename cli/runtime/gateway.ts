// What Cloudflare's edge does for a deployed Worker. Only this listens on the address that players use.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { pipeline } from 'node:stream/promises';

/** Headers about one connection, and those that only the platform may set. */
const DROPPED = /^(connection|keep-alive|upgrade|expect|transfer-encoding|content-length|mf-.*|cf-.*)$/;
/** More than the Worker accepts. Sent much more, workerd would hang up before its refusal could be read. */
const MAX_BODY_BYTES = 16_384;
/** As on Cloudflare. Node allows less, and a browser sends the cookies of every other server on this host. */
const MAX_HEADER_BYTES = 128 * 1024;
/** Far longer than a client keeps an idle connection, so that none is closed just as it is used. */
const KEEP_ALIVE_MS = 600_000;

interface Gateway {
  url: string;
  port: number;
  /** Until this is called, requests wait. */
  forwardTo(worker: URL): void;
}

/** The gateway does not keep the process alive. */
export async function openGateway(
  host: string,
  wantedPort: number,
  report: (fault: string) => void,
): Promise<Gateway> {
  let forwardTo!: Gateway['forwardTo'];
  const worker = new Promise<URL>((resolve) => (forwardTo = resolve));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: MAX_HEADER_BYTES });
  server.on('request', async (from, to) => {
    try {
      if (hasSoundUrl(from)) await forward(from, to, await worker);
      else refuseUrl(to);
    } catch (error) {
      // Most faults here are a player's own lost connection.
      if ((error as NodeJS.ErrnoException).code === 'EMFILE') report('EMFILE');
      to.destroy();
    }
  });
  server.unref().on('connection', (socket) => socket.unref());

  await once(server.listen(wantedPort, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(whyNotListening(code, host, wantedPort));
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`, port, forwardTo };
}

function whyNotListening(code: string | undefined, host: string, port: number): string {
  const advice = 'Please choose another with --port.';
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. ${advice}`;
  if (code === 'EACCES') return `Port ${port} cannot be opened (${code}). ${advice}`;
  return `This computer has no address ${host}. To use all that it has, give --host 0.0.0.0.`;
}

/** workerd makes a URL of the Host and the path, and answers 500 if it cannot. */
function hasSoundUrl({ url = '', headers }: IncomingMessage): boolean {
  // An old client may name no host, and the Worker is then given its own.
  const host = headers.host || 'localhost';
  return url.startsWith('/') && /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);
}

function refuseUrl(to: ServerResponse): void {
  to.writeHead(400, { 'Content-Type': 'text/plain' }).end('Please send a path, and a valid Host header.\n');
}

/** The start of a long body is enough for the Worker to refuse it. The rest is read and dropped. */
async function startOfBody(from: IncomingMessage): Promise<Buffer> {
  let body = Buffer.alloc(0);
  for await (const chunk of from.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]).subarray(0, MAX_BODY_BYTES);
    if (body.length === MAX_BODY_BYTES) break;
  }
  from.resume();
  return body;
}

async function forward(from: IncomingMessage, to: ServerResponse, worker: URL): Promise<void> {
  const body = await startOfBody(from);
  const headers = {
    ...Object.fromEntries(Object.entries(from.headers).filter(([name]) => !DROPPED.test(name))),
    'cf-connecting-ip': from.socket.remoteAddress,
    'content-length': body.length,
  };
  // A new connection each time: a reused one can fail, if workerd is just then closing it as idle.
  const sent = request(worker, { method: from.method, path: from.url, headers, agent: false });
  sent.on('error', () => to.destroy()).end(body);
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  await pipeline(reply, to.writeHead(reply.statusCode ?? 502, reply.rawHeaders));
}
