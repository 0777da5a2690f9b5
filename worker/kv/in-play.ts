// Which words play. The Worker asks this for each new game, and `hangman deploy` asks it to make its plan.
import { isNewerFormat, parseJson } from '../json.ts';
import { AnyManifest, MANIFEST_FORMAT, MANIFEST_KEYS, type Manifest } from './format.ts';

export type WordsInPlay =
  | { readonly kind: 'built' }
  | { readonly kind: 'loaded'; readonly manifest: Manifest }
  | { readonly kind: 'newer' | 'damaged'; readonly key: string };

/**
 * Lists that were loaded into KV play in place of the Worker's built words, unless their manifest is marked
 * as built. `read` gives the text under a key of KV, or null.
 */
export async function wordsInPlay(read: (key: string) => Promise<string | null>): Promise<WordsInPlay> {
  for (const key of MANIFEST_KEYS) {
    const text = await read(key);
    if (text === null) continue;

    const stored = parseJson(text);
    if (isNewerFormat(stored, MANIFEST_FORMAT)) return { kind: 'newer', key };
    const manifest = AnyManifest.safeParse(stored).data;
    if (!manifest) return { kind: 'damaged', key };
    return manifest.built ? { kind: 'built' } : { kind: 'loaded', manifest };
  }
  return { kind: 'built' };
}
