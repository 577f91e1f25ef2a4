import type { Bias } from '../biases/Bias.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Recommender } from '../recommenders/Recommender.js';

/** All of a dataset's settings. Any change to them replaces the whole object. */
export interface Configuration {
  dataset: Dataset;
  recommenders: Recommender[];
  biases: Bias[];
}
