import { fileURLToPath } from 'node:url';

/** The project's folder, in a checkout or in an installed package. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));
