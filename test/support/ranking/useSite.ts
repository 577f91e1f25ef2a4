import { useLog } from '../useLog.js';
import { Site } from './Site.js';

/** Starts one server for a test file, and hands each test an empty site on it. */
export function useSite(receive: (site: Site) => void): void {
  useLog((log) => receive(new Site(log)));
}
