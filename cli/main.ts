import { Command, CommanderError } from 'commander';
import { printable } from '../worker/contract/text.ts';
import { explainCommand } from './explain/command.ts';
import { reclaimNpmFlags } from './npm-flags.ts';
import { playCommand } from './play/command.ts';
import { serveCommand } from './serve/command.ts';

const program = new Command('hangman')
  .description('Guess the word, one letter at a time.')
  .hook('preSubcommand', ({ args }, command) => reclaimNpmFlags(command, args))
  .configureOutput({ outputError: (message, write) => write(`${printable(message)}\n`) })
  .exitOverride();

for (const command of [serveCommand, playCommand, explainCommand]) {
  program.addCommand(command.copyInheritedSettings(program));
}

/** Gives the exit code. */
export async function main(args: string[]): Promise<number> {
  // pnpm passes on the `--` before a script's flags, and so does npm if it is doubled.
  const meant = args[1] === '--' ? args.toSpliced(1, 1) : args;
  try {
    await program.parseAsync(meant, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    console.error(printable((error as Error).message));
    return 1;
  }
}
