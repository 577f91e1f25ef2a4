import { Component, type ReactNode } from 'react';
import { Failure } from '../api/Failure';
import { Problem } from '../components/Problem';

/** Keeps the menu working when a page fails, as when an upgrade has replaced its script. */
export class CrashBoundary extends Component<{ children: ReactNode }, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: Error) {
    return { failure: new Failure(`This page could not be shown. ${error.message}`, 'FAULT') };
  }

  override render() {
    const { failure } = this.state;
    return failure ? <Problem failure={failure} onRetry={() => location.reload()} /> : this.props.children;
  }
}
