import { Field, Int, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';
import { FactorType } from './FactorType.js';
import { RulesType } from './RulesType.js';
import { SettingsType } from './SettingsType.js';
import { SignalType } from './SignalType.js';

/** Its root value is a `Recommender`. */
@ObjectType('Recommender', {
  description: 'One version of a recommender: a target domain, factors, settings and rules.',
})
export class RecommenderType {
  @Field(() => String, { description: 'The name by which queries choose it.' })
  name!: string;

  @Field(() => Int, { description: 'Counts its saves, from 1. The latest version serves.' })
  version!: number;

  @Field(() => String, {
    nullable: true,
    description: 'The name of the key that saved this version. Null if Meander chose it as a start.',
  })
  author!: string | null;

  @Field(() => DateTimeScalar, { description: 'When this version was saved.' })
  savedAt!: Date;

  @Field(() => String, { description: 'The domain whose entities it ranks.' })
  target!: string;

  @Field(() => [FactorType], { description: 'Its factors, with their weights as given.' })
  factors!: FactorType[];

  @Field(() => SettingsType, { description: 'How it scores its targets.' })
  settings!: SettingsType;

  @Field(() => [SignalType], {
    description: 'The signals that rescore the walk of a known user. Empty for a plain walk.',
  })
  mix!: SignalType[];

  @Field(() => RulesType, { description: 'Its filters, boosts, pins and caps.' })
  rules!: RulesType;

  @Field(() => [String], { description: 'The saved biases that apply to every query, by name.' })
  biases!: string[];
}
