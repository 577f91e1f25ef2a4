import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { startExport } from '../../features/jobs/exports/startExport.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { JobPayload } from '../jobs/JobPayload.js';
import { Requires } from '../Requires.js';
import { ExportInput } from './ExportInput.js';

@Resolver()
export class ExportResolver {
  @Requires('ADMIN')
  @Mutation(() => JobPayload, { description: "Writes a file, which is then among the job's `files`." })
  exportStart(
    @DatasetArg() dataset: string,
    @Arg('input', () => ExportInput, { description: 'What to export.' }) input: ExportInput,
    @Ctx() context: Context,
  ): Promise<JobPayload> {
    return withUserErrors(async () => ({ job: await startExport(context, context.caller, dataset, input) }));
  }
}
