import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { auditStore } from '../../features/audit/auditStore.js';
import { type Connection, connectionOf, PageArgs, paginate } from '../common/index.js';
import type { Context } from '../Context.js';
import { FiltersByDataset } from '../FiltersByDataset.js';
import { Requires } from '../Requires.js';
import { AuditEntryType } from './AuditEntryType.js';

const AuditEntryConnection = connectionOf('AuditEntry', () => AuditEntryType);

@Resolver()
export class AuditResolver {
  @Requires('READ')
  @FiltersByDataset()
  @Query(() => AuditEntryConnection, {
    description: 'Who changed which configuration, newest first. Only ADMIN sees the entries about keys.',
  })
  auditLog(
    @Arg('dataset', () => String, {
      nullable: true,
      description: 'Only this dataset, which may have been deleted.',
    })
    dataset: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db, caller }: Context,
  ): Promise<Connection<AuditEntryType>> {
    return paginate<AuditEntryType, number>(page, {
      position: z.int32(),
      positionOf: (entry) => entry.id,
      load: (beforeId, limit) => auditStore.list(db, caller, dataset ?? null, beforeId, limit),
    });
  }
}
