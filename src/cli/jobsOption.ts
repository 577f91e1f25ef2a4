import { InvalidArgumentError, Option } from 'commander';

const most = 64;

export function jobsOption(fewest: number): Option {
  return new Option('--jobs <number>', 'how many jobs, such as imports, to run at once')
    .default(2)
    .argParser((text) => {
      if (/^\d+$/.test(text) && Number(text) >= fewest && Number(text) <= most) return Number(text);
      throw new InvalidArgumentError(`It is a whole number from ${fewest} to ${most}.`);
    });
}
