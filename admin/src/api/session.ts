import { Failure } from './Failure';
import { send } from './send';

type State = { status: 'unknown' | 'in' } | { status: 'out'; reason?: Failure };

let state: State = { status: 'unknown' };
const changes = new EventTarget();

function set(next: State) {
  state = next;
  // Only a hint, which spares a visitor a refused request. If it is wrong, the first request says so.
  localStorage.setItem('session', next.status);
  changes.dispatchEvent(new Event('change'));
}

async function signIn(credential: { key: string } | { token: string }) {
  const headers = { 'content-type': 'application/json' };
  await send('/session', { method: 'POST', headers, body: JSON.stringify(credential) });
  set({ status: 'in' });
}

/** Whether this browser is signed in. The proof is a cookie that no script can read. */
export const session = {
  get: () => state,
  subscribe(listener: () => void) {
    changes.addEventListener('change', listener);
    return () => changes.removeEventListener('change', listener);
  },
  signIn,

  /** Signs in with the one-time link in the address, or else carries on as before. */
  resume() {
    const carryOn = (reason?: Failure) =>
      set(localStorage.getItem('session') === 'in' ? { status: 'in' } : { status: 'out', reason });
    const token = new URLSearchParams(location.hash.slice(1)).get('token');
    if (!token) return carryOn();
    history.replaceState(null, '', location.pathname);
    signIn({ token }).catch(carryOn);
  },

  async signOut() {
    await send('/session', { method: 'DELETE' });
    sessionStorage.clear();
    set({ status: 'out' });
  },

  expire() {
    if (state.status !== 'in') return;
    const message = 'You were signed out: your session ended, or its key was revoked.';
    set({ status: 'out', reason: new Failure(message, 'UNAUTHENTICATED') });
  },
};
