import { Arg, Ctx, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { type GraphStatus, graphStatus } from '../../features/recommendations/graphStatus.js';
import type { Recommender } from '../../features/recommenders/Recommender.js';
import { describedEnum } from '../common/describedEnum.js';
import { DateTimeScalar } from '../common/index.js';
import type { Context } from '../Context.js';
import { RecommenderType } from '../recommenders/RecommenderType.js';

const GraphStateEnum = describedEnum<GraphStatus['state']>('GraphState', 'Whether a graph is in memory.', {
  UNBUILT: 'It will be built when a query needs it.',
  BUILDING: 'It is being built.',
  READY: 'It serves.',
});

const SolverEnum = describedEnum<NonNullable<GraphStatus['exactSolver']>>(
  'Solver',
  'A way to solve the walk. The server chooses.',
  {
    INVERSE: 'A precomputed inverse, for up to 10,000 targets.',
    LOCAL_WALK: 'A bounded, sampled walk, for BALANCED queries on large graphs.',
    CONJUGATE_GRADIENTS: 'A few passes over the whole graph.',
  },
);

@ObjectType('GraphStatus', {
  description: 'A graph on the server that answered. The figures are null until it is ready.',
})
export class GraphStatusType {
  @Field(() => GraphStateEnum, { description: 'Whether it is in memory.' })
  state!: GraphStatus['state'];

  @Field(() => Int, { nullable: true, description: 'Nodes with an edge, targets included.' })
  nodes!: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Pairs of a factor node and a target that share an event.',
  })
  edges!: number | null;

  @Field(() => Float, { nullable: true, description: 'With whatever was precomputed for it.' })
  memoryBytes!: number | null;

  @Field(() => Float, { nullable: true, description: 'How long its build took.' })
  buildMilliseconds!: number | null;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'When it was built. Later writes are applied to it in place.',
  })
  builtAt!: Date | null;

  @Field(() => SolverEnum, {
    nullable: true,
    description: 'What now answers EXACT queries, if the method is WALK.',
  })
  exactSolver!: GraphStatus['exactSolver'];

  @Field(() => SolverEnum, {
    nullable: true,
    description: 'What now answers BALANCED queries, if the method is WALK.',
  })
  balancedSolver!: GraphStatus['balancedSolver'];
}

@Resolver(() => RecommenderType)
export class GraphStatusResolver {
  @FieldResolver(() => GraphStatusType, { description: 'The state and size of its graph.' })
  async graph(
    @Root() recommender: Recommender,
    @Ctx() { live }: Context,
    @Arg('build', () => Boolean, { defaultValue: false, description: 'Build it now if need be, and wait.' })
    build: boolean,
  ): Promise<GraphStatus> {
    return graphStatus(await live.replicaWithId(recommender.datasetId, build), recommender, build);
  }
}
