import { Command } from 'commander';
import { deployCommand } from './deploy.ts';
import { explainCommand } from './explain.ts';
import { reclaimNpmFlags } from './npm-flags.ts';
import { playCommand } from './play.ts';
import { serveCommand } from './serve.ts';
import { printable } from './text.ts';

const program = new Command('hangman')
  .description('Guess the word, one letter at a time.')
  .hook('preSubcommand', (_program, command) => reclaimNpmFlags(command))
  .configureOutput({ outputError: (message, write) => write(`${printable(message)}\n`) });

for (const command of [serveCommand, playCommand, explainCommand, deployCommand]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(printable((error as Error).message));
  process.exitCode = 1;
}
