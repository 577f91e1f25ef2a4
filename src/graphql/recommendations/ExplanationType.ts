import { Arg, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { ExplainedPath, Explanation, SignalEffect } from '../../features/recommendations/Ranking.js';
import { EntityType } from '../entities/EntityType.js';
import { SignalType } from '../recommenders/SignalType.js';
import { Requires } from '../Requires.js';

@ObjectType({ description: "A part of a result's score." })
abstract class Share {
  @Field(() => String, { nullable: true, description: 'The bias that gave it, or null if the query did.' })
  bias!: string | null;

  @Field(() => Float, {
    description: "That part, on the scale of the result's score. With EASE and PURE_SVD it may be negative.",
  })
  score!: number;
}

@ObjectType('SeedShare', {
  description: 'What one entity of the query gave a result, or what one bias gave.',
})
class SeedShareType extends Share {
  @Field(() => String, { nullable: true, description: "The entity's domain. Null for a bias." })
  domain!: string | null;

  @Field(() => String, { nullable: true, description: "The entity's key. Null for a bias." })
  key!: string | null;
}

@ObjectType('FactorShare', {
  description: "What restarts at one factor's nodes gave a result, or what one bias gave.",
})
class FactorShareType extends Share {
  @Field(() => [String], {
    description: "The factor's domains: the target domain for targets in the query, and none for a bias.",
  })
  domains!: string[];
}

@ObjectType('PathNode', { description: 'A node of the graph: a target, or a combination of entities.' })
class PathNodeType {
  @Field(() => [EntityType], { description: "The node's entities." })
  entities!: EntityType[];
}

@ObjectType('Path', { description: 'One way by which the walk reaches a result.' })
class PathType extends Share {
  @Field(() => [PathNodeType], { description: 'From a restart to the result.' })
  nodes!: PathNodeType[];
}

@ObjectType('SignalEffect', { description: 'What one signal of a mix did to a result.' })
class SignalEffectType {
  @Field(() => SignalType, { description: 'The signal.' })
  signal!: SignalType;

  @Field(() => Float, {
    description: 'What it multiplied the score by, against a target with its mean value.',
  })
  multiplier!: number;
}

@ObjectType('Explanation', {
  simpleResolvers: true,
  description: "Where a result's score came from. Each field is computed only when asked for.",
})
export class ExplanationType {
  @Field(() => [SeedShareType], {
    description:
      "By entity of the query, largest first. They sum to the score, and are empty where the method's score is no such sum.",
  })
  seeds!: SeedShareType[];

  @Field(() => [FactorShareType], {
    description: 'By factor, largest first. They sum to the score, or are empty like `seeds`.',
  })
  factors!: FactorShareType[];
}

@Resolver(() => ExplanationType)
export class ExplanationResolver {
  @Requires('READ')
  @FieldResolver(() => [SignalEffectType], {
    description:
      'Why a mix scored the result so, greatest first. Where there are any, `seeds`, `factors` and `paths` divide the score as the walk alone does.',
  })
  signals(@Root() explanation: Explanation): SignalEffect[] {
    return explanation.signals();
  }

  @Requires('READ')
  @FieldResolver(() => [PathType], {
    description: 'The strongest paths found, strongest first. They name other users. Only WALK has any.',
  })
  paths(
    @Root() explanation: Explanation,
    @Arg('first', () => Int, { defaultValue: 3, description: 'The most paths to return.' }) first: number,
  ): Promise<ExplainedPath[]> {
    return explanation.paths(first);
  }
}
