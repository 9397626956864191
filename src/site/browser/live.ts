import type { Facts } from '../page-data.js';
import { sayOutOfDate } from './out-of-date.js';

const RUNNING = 'Running your last save… This page still shows the one before.';
const STOPPED = 'Watch has stopped, so this page may be out of date. Start it again: npm run watch';

/** Loads the page again whenever the server has a newer edition, and says so while it is behind. */
export function followEditions({ edition, events }: NonNullable<Facts['live']>): void {
  let source: EventSource | undefined;
  // A browser allows few connections to one server, so a tab that is out of sight gives its own up.
  const listenIfSeen = (): void => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(events);
    source.addEventListener('message', ({ data }) => {
      if (data !== edition) location.reload();
    });
    source.addEventListener('running', ({ data }) => sayOutOfDate('live', data === 'true' ? RUNNING : ''));
    source.addEventListener('error', () => sayOutOfDate('live', STOPPED));
  };
  document.addEventListener('visibilitychange', listenIfSeen);
  listenIfSeen();
}
