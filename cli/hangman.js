#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The package ships its TypeScript as it is, so that it installs from git with no build step.
register({ tsconfig: false });
const { main } = await import('./main.ts');

// A reader such as `head` may stop early.
process.stdout.on('error', ({ code }) => process.exit(code === 'EPIPE' ? 0 : 1));
process.exitCode = await main(process.argv.slice(2));
