import { InvalidArgumentError, Option } from 'commander';
import { calendars } from '../engine/durable/calendars.js';

export function periodOption(byDefault: string): Option {
  const choices = Object.keys(calendars).join(', ').toLowerCase();
  return new Option('--period <name>', `one of ${choices} (default: ${byDefault})`).argParser((text) => {
    if (!Object.hasOwn(calendars, text.toUpperCase()))
      throw new InvalidArgumentError(`Choose from: ${choices}.`);
    return text.toUpperCase();
  });
}
