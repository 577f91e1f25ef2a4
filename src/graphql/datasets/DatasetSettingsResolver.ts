import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { addLoggedDomains } from '../../features/datasets/addLoggedDomains.js';
import type { Dataset } from '../../features/datasets/Dataset.js';
import { deleteDerivedDomain } from '../../features/datasets/deleteDerivedDomain.js';
import { deleteEventType } from '../../features/datasets/deleteEventType.js';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { saveDerivedDomain } from '../../features/datasets/saveDerivedDomain.js';
import { saveEventType } from '../../features/datasets/saveEventType.js';
import { setAttributePublic } from '../../features/datasets/setAttributePublic.js';
import { requireAllRecommenders } from '../../features/keys/requireAllRecommenders.js';
import type { Database } from '../../platform/database/Database.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { Requires } from '../Requires.js';
import { DatasetArg } from './DatasetArg.js';
import { DatasetPayload } from './DatasetPayload.js';
import { DerivedDomainInput } from './DerivedDomainInput.js';
import { EventTypeType } from './EventTypeType.js';

@Resolver()
export class DatasetSettingsResolver {
  @Requires('ADMIN')
  @Mutation(() => DatasetPayload, { description: 'Adds logged domains. Earlier events leave them empty.' })
  domainsAdd(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('domains', () => [String], {
      description: 'Their names. One that is already logged is left as it is.',
    })
    domains: string[],
  ): Promise<DatasetPayload> {
    return change(context, dataset, addLoggedDomains, domains);
  }

  @Requires('EDIT')
  @Mutation(() => DatasetPayload, { description: 'Creates or replaces a domain of ranges or groups.' })
  derivedDomainSave(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => DerivedDomainInput, { description: 'The domain.' }) input: DerivedDomainInput,
  ): Promise<DatasetPayload> {
    return change(context, dataset, saveDerivedDomain, input);
  }

  @Requires('EDIT')
  @Mutation(() => DatasetPayload, {
    description: 'Deletes a derived domain that no recommender or bias uses.',
  })
  derivedDomainDelete(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('name', () => String, { description: "The domain's name." }) name: string,
  ): Promise<DatasetPayload> {
    return change(context, dataset, deleteDerivedDomain, name);
  }

  @Requires('EDIT')
  @Mutation(() => DatasetPayload, {
    description: 'Creates or replaces an event type. Past events follow it too.',
  })
  eventTypeSave(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => EventTypeType, { description: 'The event type.' }) input: EventTypeType,
  ): Promise<DatasetPayload> {
    return change(context, dataset, saveEventType, input);
  }

  @Requires('EDIT')
  @Mutation(() => DatasetPayload, { description: 'Deletes an event type that no event has.' })
  eventTypeDelete(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('name', () => String, { description: "The event type's name." }) name: string,
  ): Promise<DatasetPayload> {
    return change(context, dataset, deleteEventType, name);
  }

  @Requires('ADMIN')
  @Mutation(() => DatasetPayload, {
    description: 'Marks an attribute as public or private. All start private.',
  })
  attributeUpdate(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('domain', () => String, { description: 'The logged domain whose entities have it.' }) domain: string,
    @Arg('name', () => String, { description: "The attribute's name, in any letter case." }) name: string,
    @Arg('public', () => Boolean, { description: 'Whether a key with only the RECOMMEND scope sees it.' })
    isPublic: boolean,
  ): Promise<DatasetPayload> {
    return change(context, dataset, setAttributePublic, { domain, name, public: isPublic });
  }
}

function change<Input>(
  { db, caller }: Context,
  name: string,
  apply: (db: Database, dataset: Dataset, input: Input) => Promise<Dataset>,
  input: Input,
): Promise<DatasetPayload> {
  requireAllRecommenders(caller);
  return withUserErrors(async () => ({ dataset: await apply(db, await requireDataset(db, name), input) }));
}
