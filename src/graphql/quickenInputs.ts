import { type GraphQLSchema, isInputObjectType } from 'graphql';

/**
 * graphql-js lists an input type's fields for every object that it coerces, from a map that V8 keeps as a slow hash
 * table. A copy of that map is an ordinary object, which matters in a batch of a thousand events.
 */
export function quickenInputs(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isInputObjectType)) {
    const fields = { ...type.getFields() };
    Object.setPrototypeOf(fields, null);
    type.getFields = () => fields;
  }
}
