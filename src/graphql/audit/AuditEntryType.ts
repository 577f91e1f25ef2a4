import { Field, ID, ObjectType } from 'type-graphql';
import type { Action, Subject } from '../../features/audit/AuditEntry.js';
import type { Channel } from '../../platform/database/Actor.js';
import { describedEnum } from '../common/describedEnum.js';
import { DateTimeScalar } from '../common/index.js';

const ChannelEnum = describedEnum<Channel>('AuditChannel', 'How a change was made.', {
  API: 'By a request with a key.',
  CONSOLE: 'In the console.',
  COMMAND_LINE: 'By a command.',
  JOB: 'By a job, such as a tuning or an import. The author is the key that started it.',
});

const SubjectEnum = describedEnum<Subject>('AuditSubject', 'The kind of thing that was changed.', {
  DATASET: 'A dataset as a whole.',
  DOMAIN: 'A logged domain.',
  ATTRIBUTE: 'An attribute, as `domain.name`.',
  DERIVED_DOMAIN: 'A domain of ranges or groups.',
  EVENT_TYPE: 'An event type.',
  BIAS: 'A saved bias.',
  RECOMMENDER: 'A recommender.',
  ENTITIES: 'Entities, which are never named.',
  KEY: 'An API key.',
});

const ActionEnum = describedEnum<Action>('AuditAction', 'What was done.', {
  CREATED: 'It was made.',
  CHANGED: 'Some of its fields changed.',
  DELETED: 'It was deleted.',
  HIDDEN: 'Entities were hidden.',
  UNHIDDEN: 'Entities were shown again.',
  ERASED: 'An entity was erased, and taken out of any configuration that named it.',
  REVOKED: 'A key was revoked.',
});

@ObjectType('AuditChange', {
  description: "One field that changed. A value that could be an entity's key is never recorded.",
})
class AuditChangeType {
  @Field(() => String, { description: 'Its path, such as `settings.damping`.' })
  field!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The old value as JSON, if it was set and is recorded.',
  })
  before!: string | null;

  @Field(() => String, { nullable: true, description: 'The new value as JSON, if it is set and recorded.' })
  after!: string | null;
}

@ObjectType('AuditEntry', { description: 'Who changed one thing, and how.' })
export class AuditEntryType {
  @Field(() => ID, { description: 'Later entries have greater ids.' })
  id!: number;

  @Field(() => DateTimeScalar, { description: 'When the change was made.' })
  time!: Date;

  @Field(() => String, { description: "The key's name, or for a command the system's user." })
  author!: string;

  @Field(() => ID, {
    nullable: true,
    description: "The key's id. Null for `MEANDER_ADMIN_KEY` and commands.",
  })
  keyId!: number | null;

  @Field(() => ChannelEnum, { description: 'How the change was made.' })
  channel!: Channel;

  @Field(() => String, { nullable: true, description: 'The id of the request or the job.' })
  reference!: string | null;

  @Field(() => String, { nullable: true, description: 'The dataset. Null for a key that is bound to none.' })
  dataset!: string | null;

  @Field(() => SubjectEnum, { description: 'The kind of thing that was changed.' })
  subject!: Subject;

  @Field(() => String, { nullable: true, description: "The thing's name. Null for entities." })
  name!: string | null;

  @Field(() => ActionEnum, { description: 'What was done to it.' })
  action!: Action;

  @Field(() => [AuditChangeType], { description: 'The first 100 fields that changed.' })
  changes!: AuditChangeType[];
}
