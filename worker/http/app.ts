import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import type { Env } from '../env.ts';
import { limitBody } from './body.ts';
import { handleError, problem } from './problems.ts';
import { routes } from './routes.ts';

export const app = new Hono<{ Bindings: Env }>();

app.use((c, next) => {
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  return next();
});
app.use(cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Location', 'Retry-After'], maxAge: 86_400 }));
app.use(
  methodNotAllowed({
    app,
    onMethodNotAllowed: (c, methods) => {
      c.header('Allow', methods.join(', '));
      return problem(c, 'method_not_allowed');
    },
  }),
);
app.use(limitBody);

app.route('/', routes);
app.notFound((c) => problem(c, 'route_not_found'));
app.onError(handleError);
