import type { Facts } from '../page-data.js';

/** Loads the page again whenever the server has a newer edition. */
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
  };
  document.addEventListener('visibilitychange', listenIfSeen);
  listenIfSeen();
}
