// `npm run deploy --dry-run` gives the flag to npm, which passes on only a variable. PowerShell does the same
// to the right form, by dropping its `--`. A command that ignored that variable would do the wrong thing.
import type { Command } from 'commander';

export function isKeptByNpm(flag: string): boolean {
  // npm takes `-c` for its own `--call`, which only npx has a use for.
  if (flag === '-c') return process.env.npm_lifecycle_event !== 'npx' && isKeptByNpm('--call');
  const value = process.env[`npm_config_${flag.slice(2).replaceAll('-', '_')}`];
  return Boolean(value) && value !== 'false';
}

export function isAmong(args: readonly string[], flag: string): boolean {
  return args.some((word) => word === flag || word.startsWith(`${flag}=`));
}

/** A switch can be taken back. A value may have been split or lost, so it is refused. */
export function reclaimNpmFlags(command: Command, args: readonly string[]): void {
  for (const option of command.options) {
    const flag = option.long;
    if (!flag || !isKeptByNpm(flag) || isAmong(args, flag)) continue;

    if (!option.isBoolean()) {
      const example = `npm run ${process.env.npm_lifecycle_event} -- ${flag} ...`;
      throw new Error(
        `npm kept ${flag} for itself. Please put -- before the flags, as in "${example}". ` +
          "In PowerShell, write it in quotes: '--'.",
      );
    }
    command.setOptionValue(option.attributeName(), true);
  }
}
