import type { Facts, WatchState } from '../page-data.js';
import { sayOutOfDate } from './out-of-date.js';

const RUNNING = 'Running your last save… This page still shows the one before.';

/** Loads the page again whenever the server has a newer edition, and says so while it is behind. */
export function followEditions({ edition, events }: NonNullable<Facts['live']>): void {
  const own = document.querySelector<HTMLElement>('.submission')?.dataset.workOf;
  const command = `npm run watch ${own ?? ''}`.trim();
  const wordsFor = ({ chapter = own, isRunning }: WatchState): string => {
    if (own && chapter !== own)
      return `Watch is following ${chapter}, so this page may be out of date. To follow this chapter: ${command}`;
    return isRunning ? RUNNING : '';
  };
  let source: EventSource | undefined;
  // A browser allows few connections to one server, so a tab that is out of sight gives its own up.
  const listenIfSeen = (): void => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(events);
    source.addEventListener('message', ({ data }) => {
      if (data !== edition) location.reload();
    });
    source.addEventListener('state', ({ data }) => sayOutOfDate('live', wordsFor(JSON.parse(data))));
    source.addEventListener('error', () =>
      sayOutOfDate('live', `Watch has stopped, so this page may be out of date. Start it again: ${command}`),
    );
  };
  document.addEventListener('visibilitychange', listenIfSeen);
  listenIfSeen();
}
