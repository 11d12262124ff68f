/** What could not be stored, so that it still lasts as long as the page. */
const unstored = new Map<string, string>();

export function load(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(`chageun:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. Storage may be blocked or full. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(`chageun:${key}`, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}
