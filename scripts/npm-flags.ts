// `npm start --port 80` gives the flag to npm, which passes on only a variable. PowerShell does the same to
// the right form, by dropping its `--`. A command that ignored that variable would do the wrong thing.

export const IN_POWERSHELL = "In PowerShell, write the -- in quotes: '--'.";

export function isKeptByNpm(flag: string): boolean {
  // npm takes `-c` for its own `--call`.
  const name = flag === '-c' ? 'call' : flag.slice(2).replaceAll('-', '_').toLowerCase();
  const value = process.env[`npm_config_${name}`];
  return Boolean(value) && value !== 'false';
}

export function adviceOnKept(flag: string, { takesValue }: { takesValue: boolean }): string {
  const example = `npm run ${process.env.npm_lifecycle_event} -- ${flag}${takesValue ? ' ...' : ''}`;
  return `npm kept ${flag} for itself. Please put -- before the flags, as in "${example}". ${IN_POWERSHELL}`;
}
