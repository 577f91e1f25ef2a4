import { Field, InputType } from 'type-graphql';
import { NamedRangeType } from './NamedRangeType.js';
import { ValueGroupType } from './ValueGroupType.js';

@InputType({ description: 'A domain computed from another. A value in no range or group leaves it empty.' })
export class DerivedDomainInput {
  @Field(() => String, { description: 'Its name, which ignores letter case and cannot hold a dot.' })
  name!: string;

  @Field(() => String, { description: 'A logged, time or attribute domain.' })
  source!: string;

  @Field(() => [NamedRangeType], {
    nullable: true,
    description: 'Ranges that do not overlap. Give this or `groups`.',
  })
  ranges?: NamedRangeType[] | null;

  @Field(() => [ValueGroupType], { nullable: true, description: 'Groups of values. Give this or `ranges`.' })
  groups?: ValueGroupType[] | null;
}
