import { Field, InputType } from 'type-graphql';
import type { Scope } from '../../features/keys/Caller.js';
import { DateTimeScalar } from '../common/index.js';
import { ScopeEnum } from './ScopeEnum.js';

@InputType({ description: 'What a new key may do.' })
export class KeyInput {
  @Field(() => String, { description: 'Says who or what uses the key. Two keys may share a name.' })
  name!: string;

  @Field(() => [ScopeEnum], { description: 'At least one scope.' })
  scopes!: Scope[];

  @Field(() => String, {
    nullable: true,
    description: 'Holds the key to this dataset. The key is deleted with the dataset.',
  })
  dataset?: string | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Holds the key to the recommenders of these names, which need not exist yet.',
  })
  recommenders?: string[] | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When the key stops working.' })
  expiresAt?: Date | null;
}
