import { Command, CommanderError } from 'commander';
import { printable } from '../worker/contract/text.ts';
import { deployCommand } from './deploy/command.ts';
import { explainCommand } from './explain/command.ts';
import { playCommand } from './play/command.ts';
import { serveCommand } from './serve/command.ts';

const program = new Command('hangman')
  .description('Guess the word, one letter at a time.')
  .hook('preSubcommand', (_program, command) => reclaimNpmFlags(command))
  .configureOutput({ outputError: (message, write) => write(`${printable(message)}\n`) })
  .exitOverride();

for (const command of [serveCommand, playCommand, explainCommand, deployCommand]) {
  program.addCommand(command.copyInheritedSettings(program));
}

/** Gives the exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    console.error(printable((error as Error).message));
    return 1;
  }
}

/**
 * `npm run deploy --dry-run` gives the flag to npm, which passes on only a variable. PowerShell does the same to
 * the right form, by dropping its `--`. A switch can be taken back; a value may have been split or lost.
 */
function reclaimNpmFlags(command: Command): void {
  for (const option of command.options) {
    const kept = process.env[`npm_config_${option.name().replaceAll('-', '_')}`];
    if (!kept || kept === 'false' || program.args.some((word) => word.split('=')[0] === option.long))
      continue;
    if (!option.isBoolean()) {
      throw new Error(
        `npm kept ${option.long} for itself. Please put -- before the flags, as in
        "npm run ${process.env.npm_lifecycle_event} -- ${option.long} ...". In PowerShell, write it in quotes: '--'.`,
      );
    }
    command.setOptionValue(option.attributeName(), true);
  }
}
