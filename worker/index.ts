import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { TrieRouter } from 'hono/router/trie-router';
import { refuse } from './contract/problems.ts';
import { handleFault, reply } from './http/reply.ts';
import { routes } from './http/routes.ts';

export { GameObject } from './game/object.ts';

// The default router compiles its routes during the first request, which takes 2 ms of a new isolate's guess.
const app = new Hono<{ Bindings: Env }>({ router: new TrieRouter() });

app.use(cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Location', 'Retry-After'], maxAge: 86_400 }));
app.use(async (c, next) => {
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  await next();
});
app.use(
  methodNotAllowed({
    app,
    onMethodNotAllowed: (c, methods) => {
      c.header('Allow', methods.join(', '));
      return reply(c, refuse('method_not_allowed'));
    },
  }),
);

app.route('/', routes);
app.notFound((c) => reply(c, refuse('route_not_found')));
app.onError(handleFault);

export default app;
