// What one browser tab remembers. Storage may be switched off, and the pages then simply forget.

/** The first lasts as long as the tab, and the second until it is cleared. */
type Store = 'sessionStorage' | 'localStorage';

export function recall<Value>(key: string, store: Store = 'sessionStorage'): Value | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, store: Store = 'sessionStorage'): void {
  try {
    window[store].setItem(key, JSON.stringify(value ?? null));
  } catch {
    // Nothing depends on it.
  }
}

/** Notes `current()` whenever the page is left. After a reload or a step back, gives what was noted. */
export function keptOverReload<Value>(topic: string, current: () => Value): Value | undefined {
  const key = `${location.pathname} ${topic}`;
  addEventListener('pagehide', () => remember(key, current()));
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'navigate' ? undefined : recall(key);
}
