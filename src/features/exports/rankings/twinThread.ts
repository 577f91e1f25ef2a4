import { workerData } from 'piscina';
import type { Inverse } from '../../../engine/walk/inverse/Inverse.js';
import { Model } from '../../recommendations/Model.js';
import type { RecommenderSpec } from '../../recommenders/Recommender.js';
import { rankBatch, type RankedBatch, type RankingOrder } from './rankBatch.js';
import { ReplicaImage } from './ReplicaImage.js';

export interface TwinData {
  image: ReplicaImage;
  spec: RecommenderSpec;
  inverse: Inverse;
  order: RankingOrder;
}

const { image, spec, inverse, order } = workerData as TwinData;
const model = new Model(ReplicaImage.open(image), spec);
(await model.graph.latest()).walker.adopt(inverse, spec.settings.damping);

/** A thread's entry. It ranks on its own twin of the replica, with the inverse that all threads share. */
export default function rankOnTwin(keys: string[]): Promise<RankedBatch> {
  return rankBatch(model, order, keys);
}
