// As much of Cloudflare's API as wrangler uses in a deploy, on loopback. It serves later wranglers too.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Hono } from 'hono';
import { onTestFinished } from 'vitest';
import { listen } from './ports.ts';
import { scratchFolder } from './scratch.ts';

const ACCOUNT_ID = 'a'.repeat(32);

const ok = (result) => Response.json({ success: true, errors: [], messages: [], result });
const fail = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [] }, { status });

/** An account that a test can read and change. Its `env` points wrangler at it, and at no login of the user's. */
export async function mockAccount() {
  const account = {
    /** By name: the `bindings` and `modules` of its last upload. */
    workers: {},
    /** By id: `{ title, values }`. */
    namespaces: {},
  };
  const api = new Hono().route(`/accounts/${ACCOUNT_ID}`, routes(account));

  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'GET' ? undefined : await buffer(request);
    const reply = await api.request(url, { method, headers, body });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  onTestFinished(() => server.close());

  const home = scratchFolder();
  account.env = {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${await listen(server)}`,
    CLOUDFLARE_API_TOKEN: 'made-up',
    CLOUDFLARE_ACCOUNT_ID: ACCOUNT_ID,
    HOME: home,
    XDG_CONFIG_HOME: home,
    WRANGLER_CACHE_DIR: home,
  };
  return account;
}

function routes({ workers, namespaces }) {
  const worker = (c) => workers[c.req.param('name')];

  async function upload(c) {
    const form = await c.req.formData();
    const { bindings, main_module } = JSON.parse(form.get('metadata'));
    form.delete('metadata');
    const modules = await Promise.all([...form].map(async ([name, file]) => [name, await file.text()]));
    const inherited = ({ name }) => worker(c).bindings.find((old) => old.name === name);
    workers[c.req.param('name')] = {
      bindings: bindings.map((one) => (one.type === 'inherit' ? inherited(one) : one)),
      main: main_module,
      modules: new Map(modules),
    };
    return ok({ id: randomUUID(), deployment_id: randomUUID(), resources: { script: {} } });
  }

  return new Hono()
    .get('/workers/subdomain', () => ok({ subdomain: 'school' }))
    .get('/workers/services/:name', (c) =>
      worker(c)
        ? ok({ default_environment: { script: { last_deployed_from: 'wrangler' } } })
        : fail(404, 10090, 'No such Worker.'),
    )
    .get('/workers/workers/:name', () => ok({ subdomain: { enabled: true, previews_enabled: true } }))
    .get('/workers/scripts', () => ok(Object.keys(workers).map((id) => ({ id, migration_tag: 'v1' }))))
    .put('/workers/scripts/:name', upload)
    .post('/workers/scripts/:name/assets-upload-session', () => ok({ jwt: 'made-up', buckets: [] }))
    .use('/workers/scripts/:name/*', (c, next) => (worker(c) ? next() : fail(404, 10007, 'No such Worker.')))
    .post('/workers/scripts/:name/versions', upload)
    .get('/workers/scripts/:name/settings', (c) => ok({ bindings: worker(c).bindings }))
    .get('/workers/scripts/:name/secrets', () => ok([]))
    .all('/workers/scripts/:name/deployments', () => ok({ deployments: [] }))
    .all('/workers/scripts/:name/subdomain', () => ok({ enabled: true, previews_enabled: true }))
    .patch('/workers/scripts/:name/script-settings', () => ok({}))
    .get('/storage/kv/namespaces', (c) =>
      ok(c.req.query('page') > 1 ? [] : Object.entries(namespaces).map(([id, { title }]) => ({ id, title }))),
    )
    .post('/storage/kv/namespaces', async (c) => {
      const { title } = await c.req.json();
      const id = randomUUID().replaceAll('-', '');
      namespaces[id] = { title, values: {} };
      return ok({ id });
    });
}

export function namespaceOf({ workers, namespaces }) {
  return namespaces[workers.hangman.bindings.find((one) => one.name === 'WORDS').namespace_id];
}
