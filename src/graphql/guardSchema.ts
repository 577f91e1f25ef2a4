import { defaultFieldResolver, type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';
import type { Caller, Scope } from '../features/keys/Caller.js';
import { requireRecommenderAccess } from '../features/keys/requireRecommenderAccess.js';
import { requireScope } from '../features/keys/requireScope.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import type { Context } from './Context.js';

type Args = Record<string, unknown>;
type Field = GraphQLField<unknown, Context, Args>;
type Check = (caller: Caller, args: Args) => void;

/** Wraps the fields that need a check on the caller's key, and leaves all others as they are. */
export function guardSchema(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const isRoot = roots.includes(type);
    for (const field of Object.values(type.getFields()) as Field[]) {
      const checks = [
        scopeCheck(field, isRoot ? field.name : `${type.name}.${field.name}`, isRoot),
        datasetCheck(field, isRoot),
        recommenderCheck(field),
      ].filter((check) => check !== null);
      if (checks.length === 0) continue;
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (root, args, context, info) => {
        for (const check of checks) check(context.caller, args);
        return resolve(root, args, context, info);
      };
    }
  }
}

function scopeCheck(field: Field, name: string, isRoot: boolean): Check | null {
  const scopes = field.extensions.scopes as Scope[] | undefined;
  if (scopes) return (caller) => requireScope(caller, scopes, name);
  if (!isRoot) return null;
  return () => {
    throw new MeanderError('FORBIDDEN', `${name} declares no scope, so no key may use it.`);
  };
}

function datasetCheck(field: Field, isRoot: boolean): Check | null {
  const argument = argumentNaming('dataset', field);
  if (!argument && !isRoot) return null;
  const mayNameNone = !isRoot || field.extensions.filtersByDataset === true;
  return ({ dataset }, args) => {
    const named = argument ? args[argument] : null;
    if (dataset === null || named === dataset || (named == null && mayNameNone)) return;
    const path = argument ? [argument] : undefined;
    throw new MeanderError('FORBIDDEN', `This key may use only the dataset "${dataset}".`, path);
  };
}

function recommenderCheck(field: Field): Check | null {
  const argument = argumentNaming('recommender', field);
  if (!argument) return null;
  return (caller, args) => {
    const named = args[argument];
    if (typeof named === 'string') requireRecommenderAccess(caller, named, [argument]);
  };
}

/** By convention a dataset is named by `dataset`, or by `name` on a field such as `dataset` or `datasetDelete`. */
function argumentNaming(noun: 'dataset' | 'recommender', field: Field): string | null {
  const has = (name: string): boolean => field.args.some((argument) => argument.name === name);
  if (has(noun)) return noun;
  return field.name.startsWith(noun) && has('name') ? 'name' : null;
}
