import { ObjectType } from 'type-graphql';
import { SettingFields } from './SettingFields.js';

@ObjectType('RecommenderSettings', { description: 'How a recommender scores its targets.' })
@SettingFields()
export class SettingsType {}
