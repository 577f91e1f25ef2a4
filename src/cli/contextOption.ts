import { Option } from 'commander';

export function contextOption(): Option {
  return new Option(
    '--context <domains>',
    'the logged domains that your queries will hold besides the user, with commas between (default: all)',
  ).argParser((text) => text.split(',').filter((name) => name !== ''));
}
