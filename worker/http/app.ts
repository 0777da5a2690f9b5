import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { TrieRouter } from 'hono/router/trie-router';
import type { Env } from '../env.ts';
import { handleError, problem } from './errors.ts';
import { routes } from './routes.ts';

// The default router compiles its routes during the first request, which takes 2 ms of a new isolate's guess.
export const app = new Hono<{ Bindings: Env }>({ router: new TrieRouter() });

const preflight = cors({ allowMethods: ['GET', 'POST'], maxAge: 86_400 });

app.use(async (c, next) => {
  if (c.req.method === 'OPTIONS') return preflight(c, next);
  // Set here rather than by `cors`, which builds each response twice.
  c.header('Access-Control-Allow-Origin', '*');
  c.header('Access-Control-Expose-Headers', 'Location, Retry-After');
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  await next();
});
app.use(
  methodNotAllowed({
    app,
    onMethodNotAllowed: (c, methods) => {
      c.header('Allow', methods.join(', '));
      return problem(c, 'method_not_allowed');
    },
  }),
);

app.route('/', routes);
app.notFound((c) => problem(c, 'route_not_found'));
app.onError(handleError);
