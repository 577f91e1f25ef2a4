import { build } from './lib/build.js';

build();
