import { Command } from 'commander';
import { configurationSubject } from './exports/configurationSubject.js';
import { databaseSubject } from './exports/databaseSubject.js';
import { datasetSubject } from './exports/datasetSubject.js';
import { entitiesSubject } from './exports/entitiesSubject.js';
import { eventsSubject } from './exports/eventsSubject.js';
import { rankingsSubject } from './exports/rankingsSubject.js';

export const exportCommand = new Command('export').description(
  'write a dataset, a part of it, or the whole database to a file',
);

const subjects = [
  rankingsSubject,
  eventsSubject,
  entitiesSubject,
  configurationSubject('config'),
  datasetSubject,
  databaseSubject,
];
for (const subject of subjects)
  exportCommand.addCommand(subject, { isDefault: subject.name() === 'rankings' });
