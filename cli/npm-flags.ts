import type { Command } from 'commander';
import { adviceOnKept, isKeptByNpm } from '../scripts/npm-flags.ts';

/**
 * Deals with the flags that npm has kept for itself. A switch can be taken back.
 * A value may have been split or lost, so it is refused.
 */
export function reclaimNpmFlags(command: Command, args: readonly string[]): void {
  for (const option of command.options) {
    const flag = option.long;
    const isGiven = args.some((word) => word === flag || word.startsWith(`${flag}=`));
    if (!flag || isGiven || !isKeptByNpm(flag)) continue;

    if (!option.isBoolean()) throw new Error(adviceOnKept(flag, { takesValue: true }));
    command.setOptionValue(option.attributeName(), true);
  }
}
