import { Field, Float, InputType, ObjectType } from 'type-graphql';
import { settingDefinitions } from '../../features/recommenders/settingDefinitions.js';
import { type SignalKind, signalKinds } from '../../features/recommenders/Signal.js';
import { describedEnum } from '../common/describedEnum.js';

const SignalKindEnum = describedEnum('SignalKind', 'A kind of evidence about a target.', signalKinds);
const description =
  "One term of a mix. A target's score is proportional to the product of its signals, each raised to a power.";

@ObjectType('Signal', { description })
@InputType('SignalInput', { description })
export class SignalType {
  @Field(() => SignalKindEnum, { description: 'What it measures.' })
  kind!: SignalKind;

  @Field(() => [String], {
    defaultValue: [],
    description: "Among the factors' domains. WALK and INDIRECT read none.",
  })
  domains!: string[];

  @Field(() => Float, {
    defaultValue: 0,
    description: 'The age in days at which an event counts half in it. 0 is off.',
  })
  eventHalfLifeDays!: number;

  @Field(() => Float, { defaultValue: 0, description: 'As the setting of this name, for this signal alone.' })
  saturation!: number;

  @Field(() => Float, {
    defaultValue: settingDefinitions.regularisation.default,
    description: "EASE's ridge penalty.",
  })
  regularisation!: number;

  @Field(() => [Float], {
    description: 'Three powers: below its mean over the targets, up to ten times the mean, and above.',
  })
  exponents!: number[];
}
