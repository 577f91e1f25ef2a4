import { Field, Float, Int } from 'type-graphql';
import { settingDefinitions } from '../../features/recommenders/settingDefinitions.js';
import { MethodEnum } from './MethodEnum.js';

/** Gives a class a field for each recommender setting. `ifAbsent` says what an input that leaves one out means. */
export function SettingFields(ifAbsent?: 'default' | 'unchanged'): ClassDecorator {
  return (target) => {
    for (const [name, setting] of Object.entries(settingDefinitions)) {
      const type =
        name === 'method' ? MethodEnum : !setting.range ? Boolean : setting.range.whole ? Int : Float;
      Field(() => type, {
        description: setting.description,
        nullable: ifAbsent === 'unchanged',
        defaultValue: ifAbsent === 'default' ? setting.default : undefined,
      })(target.prototype as object, name);
    }
  };
}
