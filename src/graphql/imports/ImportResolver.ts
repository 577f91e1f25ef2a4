import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { listImports } from '../../features/imports/listImports.js';
import type { ImportRequest } from '../../features/jobs/imports/ImportRequest.js';
import { planImport } from '../../features/jobs/imports/planImport.js';
import { previewImport } from '../../features/jobs/imports/previewImport.js';
import { startUndo } from '../../features/jobs/imports/startUndo.js';
import { startJob } from '../../features/jobs/startJob.js';
import { type Connection, connectionOf, PageArgs, paginate, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { JobPayload } from '../jobs/JobPayload.js';
import { Requires } from '../Requires.js';
import { ImportInput } from './ImportInput.js';
import { ImportPreviewType } from './ImportPreviewType.js';
import { ImportType } from './ImportType.js';

const ImportConnection = connectionOf('Import', () => ImportType);

const InputArg = (): ParameterDecorator =>
  Arg('input', () => ImportInput, { description: 'The file, and how to read it.' }) as ParameterDecorator;

@Resolver()
export class ImportResolver {
  @Requires('RECORD')
  @Query(() => ImportPreviewType, {
    description: 'How `importStart` would read an upload. Nothing is changed.',
  })
  importPreview(
    @DatasetArg() dataset: string,
    @InputArg() input: ImportRequest,
    @Arg('sampleSize', () => Int, {
      defaultValue: 10_000,
      description: 'How many rows to check, from the top.',
    })
    sampleSize: number,
    @Ctx() { db, caller }: Context,
  ): Promise<ImportPreviewType> {
    return previewImport(db, caller, dataset, input, sampleSize);
  }

  @Requires('RECORD')
  @Mutation(() => JobPayload, {
    description: 'Imports all of an upload or none of it. For an ADMIN key, it creates a missing dataset.',
  })
  importStart(
    @DatasetArg() dataset: string,
    @InputArg() input: ImportRequest,
    @Ctx() context: Context,
  ): Promise<JobPayload> {
    return withUserErrors(async () => {
      const { plan, upload } = await planImport(context.db, context.caller, dataset, input);
      return {
        job: await startJob(context, context.caller, { kind: plan.kind, dataset, upload, input: plan }),
      };
    });
  }

  @Requires('READ')
  @Query(() => ImportConnection, {
    description: "A dataset's imports, newest first, those of the command line too.",
  })
  async imports(
    @DatasetArg() name: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<ImportType>> {
    const dataset = await requireDataset(db, name);
    return paginate<ImportType, number>(page, {
      position: z.int32(),
      positionOf: ({ id }) => id,
      load: (beforeId, first) => listImports(db, dataset, { first, beforeId: beforeId ?? undefined }),
    });
  }

  @Requires('ADMIN')
  @Mutation(() => JobPayload, {
    description: 'Removes the events that an import added, and brings back those that it replaced.',
  })
  importUndo(
    @DatasetArg() dataset: string,
    @Arg('id', () => ID, { description: "The import's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<JobPayload> {
    return withUserErrors(async () => ({ job: await startUndo(context, context.caller, dataset, id) }));
  }
}
