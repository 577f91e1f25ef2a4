import { Option } from 'commander';

export function contextOption(): Option {
  return new Option(
    '--context <domains>',
    'the logged domains that your queries will hold besides the user, with commas between (default: all that do not follow from the target)',
  ).argParser((text) => text.split(',').filter((name) => name !== ''));
}
