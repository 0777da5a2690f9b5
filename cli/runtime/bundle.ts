// The Worker's script as one module, for `hangman serve`. Wrangler would take some seconds longer to make it.
import { builtinModules } from 'node:module';
import * as esbuild from 'esbuild';
import type { Unstable_Config as Config } from 'wrangler';
import { ROOT } from '../../scripts/root.ts';

/** A package in CommonJS asks for Node's modules through `require`, which a module lacks. */
const DEFINE_REQUIRE =
  "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire('/');";

/** `words` is the path of the module `built-words`. */
export async function bundleWorker(config: Config, words: string): Promise<string> {
  const hasNode = config.compatibility_flags.some((flag) => /^nodejs_compat(_v2)?$/.test(flag));
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [String(config.main)],
    alias: { ...config.alias, 'built-words': words },
    define: config.define,
    conditions: ['workerd', 'worker', 'browser'],
    // The buckets stay modules of their own, and the rest come from workerd itself.
    external: ['*.bin', 'cloudflare:*', 'node:*', ...(hasNode ? builtinModules : [])],
    banner: { js: hasNode ? DEFINE_REQUIRE : '' },
    format: 'esm',
    bundle: true,
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
