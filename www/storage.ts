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

/** Leaves a link for this tab's next load, and returns the one that was left for this load. */
export function relay(link = ""): string | undefined {
  try {
    const left = sessionStorage.getItem("chageun:reload");
    sessionStorage.removeItem("chageun:reload");
    if (link) sessionStorage.setItem("chageun:reload", link);
    return left ?? undefined;
  } catch {
    return undefined;
  }
}
