#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The package ships its TypeScript as it is, so that it installs from git with no build step.
register({ tsconfig: false });
await import('./main.ts');
