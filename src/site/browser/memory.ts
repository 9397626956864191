// What one browser tab remembers. Storage may be switched off, and the pages then simply forget.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value ?? null));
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
