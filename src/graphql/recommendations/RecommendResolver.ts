import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { previewRanking } from '../../features/recommendations/previewRanking.js';
import { seedsInRole } from '../../features/recommendations/query/seedsInRole.js';
import type { Ranking } from '../../features/recommendations/Ranking.js';
import type { RankingRequest, SeedList } from '../../features/recommendations/RankingRequest.js';
import { serveRanking } from '../../features/recommendations/serveRanking.js';
import type { Context } from '../Context.js';
import { RecommenderInput } from '../recommenders/RecommenderInput.js';
import { Requires } from '../Requires.js';
import {
  AudienceArgs,
  ForGroupArgs,
  FriendsArgs,
  FromItemsArgs,
  InContextArgs,
  QueryArgs,
  RecommendArgs,
} from './rankingArgs.js';
import { RankingType } from './RankingType.js';

@Resolver()
export class RecommendResolver {
  @Requires('RECOMMEND')
  @Query(() => RankingType, {
    description:
      "Any set of entities in, the recommender's target domain out. The other recommend* fields are shorthands for it.",
  })
  recommend(@Ctx() context: Context, @Args(() => RecommendArgs) args: RecommendArgs): Promise<Ranking> {
    return serveRanking(context, context.caller, args, () => asGiven(args));
  }

  @Requires('RECOMMEND')
  @Query(() => RankingType, { description: 'Items for a user, or for an anonymous visitor, in a context.' })
  recommendInContext(
    @Ctx() context: Context,
    @Args(() => InContextArgs) args: InContextArgs,
  ): Promise<Ranking> {
    return serveRanking(context, context.caller, args, (dataset) =>
      inContext(args, seedsInRole(dataset, 'user', 'user', args.user ?? [])),
    );
  }

  @Requires('RECOMMEND')
  @Query(() => RankingType, { description: 'Items for several users together.' })
  recommendForGroup(@Ctx() context: Context, @Args(() => ForGroupArgs) args: ForGroupArgs): Promise<Ranking> {
    return serveRanking(context, context.caller, args, (dataset) => ({
      ...inContext(args, seedsInRole(dataset, 'user', 'users', args.users, args.weights)),
      strategy: args.strategy,
    }));
  }

  @Requires('RECOMMEND')
  @Query(() => RankingType, { description: 'Items that go with a basket, a session or one item.' })
  recommendFromItems(
    @Ctx() context: Context,
    @Args(() => FromItemsArgs) args: FromItemsArgs,
  ): Promise<Ranking> {
    return serveRanking(context, context.caller, args, (dataset) =>
      inContext(args, seedsInRole(dataset, 'item', 'items', args.items)),
    );
  }

  @Requires('READ')
  @Query(() => RankingType, { description: "The users whose taste is most like this user's." })
  recommendFriends(@Ctx() context: Context, @Args(() => FriendsArgs) args: FriendsArgs): Promise<Ranking> {
    return serveRanking(context, context.caller, args, (dataset) => ({
      query: [seedsInRole(dataset, 'user', 'user', args.user)],
      options: args.options,
    }));
  }

  @Requires('READ')
  @Query(() => RankingType, { description: 'The users to whom these items are best promoted.' })
  recommendAudience(@Ctx() context: Context, @Args(() => AudienceArgs) args: AudienceArgs): Promise<Ranking> {
    return serveRanking(context, context.caller, args, (dataset) => ({
      query: [seedsInRole(dataset, 'item', 'items', args.items)],
      options: args.options,
    }));
  }

  @Requires('READ')
  @Query(() => RankingType, {
    description: 'What `recommend` would answer if a recommender were saved. Nothing is changed.',
  })
  recommendPreview(
    @Ctx() { live, caller }: Context,
    @Args(() => QueryArgs) args: QueryArgs,
    @Arg('draft', () => RecommenderInput, { description: 'The unsaved recommender.' })
    draft: RecommenderInput,
  ): Promise<Ranking> {
    return previewRanking(live, caller, args.dataset, draft, asGiven(args));
  }
}

function asGiven({ query, at, strategy, options }: QueryArgs): RankingRequest {
  return { query: [{ field: ['query'], seeds: query }], at, strategy, options };
}

function inContext(
  { context, at, options }: Omit<InContextArgs, 'user'>,
  subjects: SeedList,
): RankingRequest {
  return { query: [subjects, { field: ['context'], seeds: context ?? [] }], at: at ?? 'now', options };
}
