import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ImportProblemType } from './ImportProblemType.js';

@ObjectType()
export class ImportSummaryType {
  @Field(() => ID, { description: 'For `importUndo`.' })
  importId!: string;

  @Field(() => Boolean, { description: 'Whether it created the dataset.' })
  created!: boolean;

  @Field(() => Int, { description: 'Every row under the header.' })
  rowCount!: number;

  @Field(() => Int, { description: 'Rows that did not meet a condition.' })
  filteredCount!: number;

  @Field(() => Int, { description: 'Bad rows that were skipped.' })
  rejectedCount!: number;

  @Field(() => Int, { description: 'Rows left out because they name someone who was erased.' })
  erasedCount!: number;

  @Field(() => [ImportProblemType], {
    description: "The skipped rows' faults, by kind. Emptied when an entity is erased.",
  })
  problems!: ImportProblemType[];

  @Field(() => [String], { description: 'What deserves a look. Emptied when an entity is erased.' })
  warnings!: string[];
}
