import { Field, Float, ID, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';

@ObjectType('Import', { description: 'An import that was made.' })
export class ImportType {
  @Field(() => ID, { description: 'For `importUndo`.' })
  id!: number;

  @Field(() => [String], { description: 'The files that it read.' })
  fileNames!: string[];

  @Field(() => String, {
    nullable: true,
    description: 'The domain that a catalogue described. Null for events.',
  })
  catalogueOf!: string | null;

  @Field(() => Float, { description: 'Every row under the header.' })
  rowCount!: number;

  @Field(() => Float, { description: 'Events, or for a catalogue the entities that were new or changed.' })
  addedCount!: number;

  @Field(() => Float, { description: 'Bad rows that were skipped.' })
  rejectedCount!: number;

  @Field(() => Float, { description: 'Stored events that it replaced.' })
  replacedCount!: number;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Of its earliest row.' })
  firstTime!: Date | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Of its latest row.' })
  lastTime!: Date | null;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When it was undone.' })
  undoneAt!: Date | null;
}
