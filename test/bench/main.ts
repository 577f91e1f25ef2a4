import { Bench } from './Bench.js';
import { charts } from './charts.js';
import { large } from './large.js';
import { replicas } from './replicas.js';
import { retail } from './retail.js';
import { sizes } from './sizes.js';
import { writes } from './writes.js';

const sections = { retail, writes, large, charts, replicas, sizes };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown)
  throw new Error(`There is no section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`);

await new Bench().run(chosen.map((name) => sections[name]));
