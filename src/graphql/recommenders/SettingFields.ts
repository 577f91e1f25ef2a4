import { Field, Float } from 'type-graphql';
import { settingDefinitions } from '../../features/recommenders/settingDefinitions.js';

/** Gives a class a field for each recommender setting. `ifAbsent` says what an input that leaves one out means. */
export function SettingFields(ifAbsent?: 'default' | 'unchanged'): ClassDecorator {
  return (target) => {
    for (const [name, setting] of Object.entries(settingDefinitions)) {
      const type = typeof setting.default === 'boolean' ? Boolean : Float;
      Field(() => type, {
        description: setting.description,
        nullable: ifAbsent === 'unchanged',
        defaultValue: ifAbsent === 'default' ? setting.default : undefined,
      })(target.prototype as object, name);
    }
  };
}
