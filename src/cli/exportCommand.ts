import { Command } from 'commander';
import { configurationSubject } from './exports/configurationSubject.js';
import { datasetSubject } from './exports/datasetSubject.js';
import { entitiesSubject } from './exports/entitiesSubject.js';
import { eventsSubject } from './exports/eventsSubject.js';
import { rankingsSubject } from './exports/rankingsSubject.js';

export const exportCommand = new Command('export').description('write a dataset, or a part of it, to a file');

const subjects = [
  rankingsSubject,
  eventsSubject,
  entitiesSubject,
  configurationSubject('config'),
  datasetSubject,
];
for (const subject of subjects)
  exportCommand.addCommand(subject, { isDefault: subject.name() === 'rankings' });
