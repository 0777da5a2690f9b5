import type { Command } from 'commander';

/**
 * `npm run deploy --dry-run` gives the flag to npm, which passes on only a variable. PowerShell does the same to
 * the right form, by dropping its `--`. A switch can be taken back; a value may have been split or lost.
 */
export function reclaimNpmFlags(command: Command): void {
  for (const option of command.options) {
    const kept = process.env[`npm_config_${option.name().replaceAll('-', '_')}`];
    if (!kept || kept === 'false') continue;
    if (option.isBoolean()) command.setOptionValue(option.attributeName(), true);
    else if (!process.argv.some((word) => word.split('=')[0] === option.long)) {
      const script = `npm run ${process.env.npm_lifecycle_event}`;
      throw new Error(
        `npm kept ${option.long} for itself. Please put -- before the flags, as in "${script} -- ${option.long} ...".
        In PowerShell, write it in quotes: '--'.`,
      );
    }
  }
}
