import { FieldResolver, Resolver, Root } from 'type-graphql';
import type { Job } from '../../features/jobs/Job.js';
import { JobType } from '../jobs/JobType.js';
import { CatalogueImportSummaryType } from './CatalogueImportSummaryType.js';
import { EventImportSummaryType } from './EventImportSummaryType.js';

@Resolver(() => JobType)
export class ImportSummaryResolver {
  @FieldResolver(() => EventImportSummaryType, {
    nullable: true,
    description: 'The result of IMPORT_EVENTS.',
  })
  eventImport(@Root() job: Job): object | null {
    return summaryOf(job, 'IMPORT_EVENTS');
  }

  @FieldResolver(() => CatalogueImportSummaryType, {
    nullable: true,
    description: 'The result of IMPORT_CATALOGUE.',
  })
  catalogueImport(@Root() job: Job): object | null {
    return summaryOf(job, 'IMPORT_CATALOGUE');
  }
}

/** An erasure takes the lists that quote the file. */
function summaryOf({ kind, result }: Job, wanted: Job['kind']): object | null {
  return kind === wanted && result ? { problems: [], warnings: [], ...result } : null;
}
