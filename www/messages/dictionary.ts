import type { Messages } from "../../pkg/chageun.js";

export type Language = "en" | "ko";

/** Prose for the messages that Rust declares. `**stars**` mark the values to stress. */
export type Sentences = { [K in keyof Messages]: (values: Messages[K]) => string };

/** One topic in both languages. The Korean must have every entry that the English has. */
export function topic<T>(en: T & Partial<Sentences>, ko: NoInfer<T>): Record<Language, T> {
  return { en, ko };
}
