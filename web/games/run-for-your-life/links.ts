export const SOLO_PATH = "/solo/run-for-your-life";

/** Everyone with the same date on their phone runs the same map: 20261225, say. */
export const seedOfDay = (day: Date): number =>
  day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();

export const todaysPath = (today: Date = new Date()): string => `${SOLO_PATH}?seed=${seedOfDay(today)}`;

/** The link that starts a scenario afresh. It names only the fields that are not the usual ones. */
export function pathOf(scenario: Readonly<Record<string, unknown>>, usual: typeof scenario): string {
  const changed = Object.entries(scenario).filter(([key, value]) => value !== usual[key]);
  return `${SOLO_PATH}?${new URLSearchParams(changed.map(([key, value]) => [key, String(value)]))}`;
}
