import type { PageRules } from '../../../engine/ranking/PageBuilder.js';
import type { Model } from '../Model.js';
import { attributeReader } from './compileConditions.js';

/** The recommender's pins and caps, for the page that follows the `served` targets. */
export function pageRules(
  model: Model,
  size: number,
  isEligible: (target: number) => boolean,
  served: { count: number; has(target: number): boolean },
): PageRules {
  const { pins, caps } = model.spec.rules;
  const pinned = pins
    .toSorted((a, b) => a.position - b.position)
    .flatMap(({ key, position }) =>
      model
        .codesOf([key])
        .filter((target) => model.exists(target))
        .map((target) => ({ target, position: position - 1 - served.count })),
    );
  return {
    size,
    isEligible: served.count === 0 ? isEligible : (target) => isEligible(target) && !served.has(target),
    compareKeys: model.targets.compareKeys,
    // A merged visitor's key and their user's name the same target.
    pins: pinned.filter((pin) => pin === pinned.find(({ target }) => target === pin.target)),
    limits: caps.map(({ attribute, max }) => ({ max, groupsOf: attributeReader(model, attribute) })),
  };
}
