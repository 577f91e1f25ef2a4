import {
  Braces,
  ChartNoAxesCombined,
  Database,
  FlaskConical,
  Gauge,
  History,
  KeyRound,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Megaphone,
  Upload,
  Waypoints,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Schema } from '../api/graphql';

export interface PageEntry {
  path: string;
  title: string;
  icon: LucideIcon;
  section: 'Explore' | 'Shape' | 'Manage';
  /** What a key needs to open it. Without one, any key may. */
  scope?: Schema<'Scope'>;
  /** It works without a dataset, and so cannot call `useDataset`. */
  standalone?: boolean;
  View: ComponentType;
}

/** Every page, in the menu's order. A new one is a folder here and a line below. */
// prettier-ignore
export const pages: PageEntry[] = [
  { path: 'overview', title: 'Overview', icon: LayoutDashboard, section: 'Explore', scope: 'READ', View: lazy(() => import('./overview/OverviewPage')) },
  { path: 'playground', title: 'Playground', icon: FlaskConical, section: 'Explore', scope: 'READ', View: lazy(() => import('./playground/PlaygroundPage')) },
  { path: 'charts', title: 'Charts', icon: ChartNoAxesCombined, section: 'Explore', scope: 'READ', View: lazy(() => import('./charts/ChartsPage')) },
  { path: 'data', title: 'Data', icon: Database, section: 'Explore', scope: 'READ', View: lazy(() => import('./data/DataPage')) },
  { path: 'recommenders', title: 'Recommenders', icon: Waypoints, section: 'Shape', scope: 'READ', View: lazy(() => import('./recommenders/RecommendersPage')) },
  { path: 'biases', title: 'Biases', icon: Megaphone, section: 'Shape', scope: 'READ', View: lazy(() => import('./biases/BiasesPage')) },
  { path: 'evaluation', title: 'Evaluate and tune', icon: Gauge, section: 'Shape', scope: 'READ', View: lazy(() => import('./evaluation/EvaluationPage')) },
  { path: 'import', title: 'Import', icon: Upload, section: 'Manage', scope: 'RECORD', standalone: true, View: lazy(() => import('./import/ImportPage')) },
  { path: 'jobs', title: 'Jobs', icon: ListChecks, section: 'Manage', scope: 'READ', standalone: true, View: lazy(() => import('./jobs/JobsPage')) },
  { path: 'keys', title: 'Keys', icon: KeyRound, section: 'Manage', scope: 'ADMIN', standalone: true, View: lazy(() => import('./keys/KeysPage')) },
  { path: 'audit', title: 'Audit log', icon: History, section: 'Manage', scope: 'READ', standalone: true, View: lazy(() => import('./audit/AuditPage')) },
  { path: 'explorer', title: 'API explorer', icon: Braces, section: 'Manage', standalone: true, View: lazy(() => import('./explorer/ExplorerPage')) },
];
