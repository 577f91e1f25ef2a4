import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { createKey } from '../../features/keys/createKey.js';
import { listKeys } from '../../features/keys/listKeys.js';
import { revokeKey } from '../../features/keys/revokeKey.js';
import { type Connection, connectionOf, PageArgs, paginate, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { FiltersByDataset } from '../FiltersByDataset.js';
import { Requires } from '../Requires.js';
import { KeyCreatePayload } from './KeyCreatePayload.js';
import { KeyInput } from './KeyInput.js';
import { KeyPayload } from './KeyPayload.js';
import { KeyType } from './KeyType.js';
import { ViewerType } from './ViewerType.js';

const KeyConnection = connectionOf('Key', () => KeyType);

@Resolver()
export class KeyResolver {
  @Requires('RECOMMEND', 'RECORD')
  @FiltersByDataset()
  @Query(() => ViewerType, { description: 'What the key of this request may do. Any key may ask.' })
  viewer(@Ctx() { caller }: Context): ViewerType {
    return caller;
  }

  @Requires('ADMIN')
  @FiltersByDataset()
  @Query(() => KeyConnection, {
    description: "The keys that are no wider than the caller's, oldest first, revoked and expired ones too.",
  })
  keys(@Args(() => PageArgs) page: PageArgs, @Ctx() { db, caller }: Context): Promise<Connection<KeyType>> {
    return paginate<KeyType, number>(page, {
      position: z.int32(),
      positionOf: (key) => key.id,
      load: (afterId, limit) => listKeys(db, caller, afterId ?? 0, limit),
    });
  }

  @Requires('ADMIN')
  @FiltersByDataset()
  @Mutation(() => KeyCreatePayload, { description: "Makes a key, which can be no wider than the caller's." })
  keyCreate(
    @Arg('input', () => KeyInput, { description: 'What the key may do.' }) input: KeyInput,
    @Ctx() { db, caller }: Context,
  ): Promise<KeyCreatePayload> {
    return withUserErrors(() => createKey(db, caller, input));
  }

  @Requires('ADMIN')
  @FiltersByDataset()
  @Mutation(() => KeyPayload, {
    description: 'Ends a key for good: at once on this server, and within a second on others.',
  })
  keyRevoke(
    @Arg('id', () => ID, { description: "The key's id." }) id: string,
    @Ctx() { db, caller }: Context,
  ): Promise<KeyPayload> {
    return withUserErrors(async () => ({ key: await revokeKey(db, caller, id) }));
  }
}
