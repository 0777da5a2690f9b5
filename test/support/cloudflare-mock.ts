// As much of Cloudflare's API as wrangler uses in a deploy, on loopback. It serves later wranglers too.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Hono } from 'hono';
import { onTestFinished } from 'vitest';
import { listen } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export const ACCOUNT_ID = 'a'.repeat(32);

const ok = (result, result_info) =>
  Response.json({ success: true, errors: [], messages: [], result, result_info });
const fail = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [] }, { status });

/** An account that a test can read and change. Its `env` points wrangler at it, and at no login of the user's. */
export async function mockAccount(settings = {}) {
  const account = {
    subdomain: 'school',
    lastDeployedFrom: 'wrangler',
    /** By name: the `bindings` and `modules` of its last upload, and any `versions` by id, of which one is `serving`. */
    workers: {},
    /** By id: `{ title, values }`. */
    namespaces: {},
    /** The keys that were sent to KV, in order. */
    writes: [],
    /** How many listings leave out a key that has just been written. */
    lag: 0,
    /** Requests whose method and path match this are refused. */
    refuses: undefined,
    /** By id, the login's other accounts, which are listed before this one. */
    others: {},
    ...settings,
  };

  const api = new Hono();
  const accounts = Object.entries({ ...account.others, [ACCOUNT_ID]: account });
  for (const [id, one] of accounts) api.route(`/accounts/${id}`, routes(one));
  api.get('/memberships', () => ok(accounts.map(([id]) => ({ account: { id, name: id } }))));
  api.get('/accounts', () => ok(accounts.map(([id]) => ({ id, name: id }))));

  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'GET' ? undefined : await buffer(request);
    const reply = account.refuses?.test(`${method} ${url}`)
      ? fail(400, 1, 'Refused by the test.')
      : await api.request(url, { method, headers, body });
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

function routes(account) {
  const { workers, namespaces } = account;
  const worker = (c) => workers[c.req.param('name')];
  const values = (c) => namespaces[c.req.param('id')].values;

  async function upload(c) {
    if (!account.subdomain) return fail(403, 10063, 'You need a workers.dev subdomain in order to proceed.');
    const form = await c.req.formData();
    const { bindings, main_module } = JSON.parse(form.get('metadata'));
    form.delete('metadata');
    const modules = await Promise.all([...form].map(async ([name, file]) => [name, await file.text()]));
    const inherited = ({ name }) => worker(c).bindings.find((old) => old.name === name);
    const version = { bindings: bindings.map((one) => (one.type === 'inherit' ? inherited(one) : one)) };
    const id = randomUUID();
    const versions = { ...worker(c)?.versions, [id]: version };
    workers[c.req.param('name')] = {
      ...version,
      main: main_module,
      modules: new Map(modules),
      versions,
      serving: id,
    };
    return ok({ id, deployment_id: randomUUID(), resources: { script: {} } });
  }

  function write(c, { key, value }) {
    account.writes.push(key);
    values(c)[key] = value;
  }

  return new Hono()
    .get('/workers/subdomain', () => ok({ subdomain: account.subdomain }))
    .get('/workers/services/:name', (c) =>
      worker(c)
        ? ok({ default_environment: { script: { last_deployed_from: account.lastDeployedFrom } } })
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
    .get('/workers/scripts/:name/versions/:id', (c) =>
      ok({ resources: worker(c).versions[c.req.param('id')] }),
    )
    .all('/workers/scripts/:name/deployments', (c) => {
      const { serving } = worker(c);
      return ok({ deployments: serving ? [{ versions: [{ version_id: serving, percentage: 100 }] }] : [] });
    })
    .all('/workers/scripts/:name/subdomain', () => ok({ enabled: true, previews_enabled: true }))
    .patch('/workers/scripts/:name/script-settings', () => ok({}))
    .get('/storage/kv/namespaces', (c) =>
      ok(c.req.query('page') > 1 ? [] : Object.entries(namespaces).map(([id, { title }]) => ({ id, title }))),
    )
    .post('/storage/kv/namespaces', async (c) => {
      const { title } = await c.req.json();
      if (Object.values(namespaces).some((one) => one.title === title))
        return fail(400, 10014, 'Name taken.');
      const id = randomUUID().replaceAll('-', '');
      namespaces[id] = { title, values: {} };
      return ok({ id });
    })
    .get('/storage/kv/namespaces/:id/keys', (c) => {
      const isLagging = account.writes.length > 0 && account.lag-- > 0;
      const listed = Object.keys(values(c)).filter((key) => !(isLagging && account.writes.includes(key)));
      return ok(
        listed.map((name) => ({ name })),
        {},
      );
    })
    .get('/storage/kv/namespaces/:id/values/:key', (c) => c.text(values(c)[c.req.param('key')]))
    .put('/storage/kv/namespaces/:id/values/:key', async (c) => {
      write(c, { key: c.req.param('key'), value: await c.req.text() });
      return ok(null);
    })
    .put('/storage/kv/namespaces/:id/bulk', async (c) => {
      for (const entry of await c.req.json()) write(c, entry);
      return ok({});
    });
}

/** An account whose game is live, on a namespace with a title of its owner's choosing. */
export function liveAccount(values, settings) {
  return mockAccount({
    workers: { hangman: { bindings: [{ type: 'kv_namespace', name: 'WORDS', namespace_id: 'mine' }] } },
    namespaces: { decoy: { title: 'hangman-words', values: {} }, mine: { title: 'renamed', values } },
    ...settings,
  });
}

export function namespaceOf({ workers, namespaces }, name = 'hangman') {
  return namespaces[workers[name].bindings.find((one) => one.name === 'WORDS').namespace_id];
}
