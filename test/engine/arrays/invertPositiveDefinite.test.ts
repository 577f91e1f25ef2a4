import { expect, test } from '@jest/globals';
import { invertPositiveDefinite } from '../../../src/engine/arrays/invertPositiveDefinite.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';

// The sizes fall on, before and after the edges of tiles, blocks and bands.
test.each([0, 1, 2, 3, 4, 95, 96, 97, 193, 389])(
  'a matrix of size %i times its inverse is the identity',
  (size) => {
    const random = seededRandom(size);
    const matrix = new Float64Array(size * size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++)
        matrix[row * size + column] = matrix[column * size + row] = random() - 0.5;
      matrix[row * size + row] = size / 2 + random();
    }
    const inverse = matrix.map((value, index) => (index % size <= index / size ? value : NaN));
    invertPositiveDefinite(inverse, size);

    let worst = 0;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        let sum = 0;
        for (let k = 0; k < size; k++) sum += matrix[row * size + k] * inverse[k * size + column];
        worst = Math.max(worst, Math.abs(sum - Number(row === column)));
      }
    }
    expect(worst).toBeLessThan(1e-12);
  },
);
