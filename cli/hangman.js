#!/usr/bin/env node
import { createRequire } from 'node:module';
import { register } from 'tsx/cjs/api';

// The package ships its TypeScript as it is, so that it installs from git with no build step.
// To require it is a fifth of a second quicker than to import it, which takes a second thread.
const unregister = register();
const { main } = createRequire(import.meta.url)('./main.ts');
unregister();

// A reader such as `head` may stop early.
process.stdout.on('error', ({ code }) => process.exit(code === 'EPIPE' ? 0 : 1));
process.exitCode = await main(process.argv.slice(2));
