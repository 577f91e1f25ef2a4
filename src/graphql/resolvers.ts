import 'reflect-metadata';
import { resolvers as audit } from './audit/index.js';
import { resolvers as biases } from './biases/index.js';
import { resolvers as charts } from './charts/index.js';
import { resolvers as datasets } from './datasets/index.js';
import { resolvers as entities } from './entities/index.js';
import { resolvers as evaluations } from './evaluations/index.js';
import { resolvers as events } from './events/index.js';
import { resolvers as exportsOfData } from './exports/index.js';
import { resolvers as imports } from './imports/index.js';
import { resolvers as jobs } from './jobs/index.js';
import { resolvers as keys } from './keys/index.js';
import { resolvers as overview } from './overview/index.js';
import { resolvers as privacy } from './privacy/index.js';
import { resolvers as recommendations } from './recommendations/index.js';
import { resolvers as recommenders } from './recommenders/index.js';
import { resolvers as similarity } from './similarity/index.js';
import { resolvers as tuning } from './tuning/index.js';

export const resolvers = [
  ...recommendations,
  ...charts,
  ...similarity,
  ...datasets,
  ...recommenders,
  ...biases,
  ...events,
  ...entities,
  ...privacy,
  ...overview,
  ...imports,
  ...exportsOfData,
  ...jobs,
  ...evaluations,
  ...tuning,
  ...keys,
  ...audit,
];
