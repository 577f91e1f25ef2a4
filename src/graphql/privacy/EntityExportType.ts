import { Field, ObjectType } from 'type-graphql';
import { type EntityRoot, EntityType } from '../entities/EntityType.js';
import { type EventRoot, PastEventType } from '../events/PastEventType.js';

@ObjectType('EntityExport', { description: 'All that a dataset holds about one entity.' })
export class EntityExportType {
  @Field(() => EntityType, { description: 'The entity, with its label and attributes.' })
  entity!: EntityRoot;

  @Field(() => [String], { description: 'The keys of the visitors that were merged into it.' })
  mergedKeys!: string[];

  @Field(() => [PastEventType], { description: 'Every event that names it, newest first.' })
  events!: EventRoot[];
}
