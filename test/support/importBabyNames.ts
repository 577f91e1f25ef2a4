import { realData } from './realData.js';

/** The arguments of the command that imports the dataset `names`. */
export const importBabyNames = () => [
  'import',
  realData('data/baby-names.csv.gz'),
  ...'--dataset names --item name --time year --weight births'.split(' '),
];
