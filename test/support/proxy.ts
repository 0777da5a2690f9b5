import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen } from './ports.ts';

/** The real server, behind a proxy. `meddle` can answer for it, and says whether it did. */
export async function proxied(api, meddle) {
  const proxy = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await text(request) : undefined;
    const pass = () => api.call(request.method, request.url, body);
    if (await meddle({ path: request.url, body, response, pass })) return;
    const reply = await pass();
    response.writeHead(reply.status).end(reply.text);
  });
  onTestFinished(() => proxy.close());
  return `http://127.0.0.1:${await listen(proxy)}`;
}

/** The link of a game on a server that answers every request with this view. */
export async function linkTo(game) {
  const server = createServer((_request, response) => response.end(JSON.stringify(game)));
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${await listen(server)}/#${game.id}`;
}
