/** The most that one ruleset may hold. */
export const MOST = {
  sides: 6,
  /** With the largest forces that the budgets allow, and every reinforcement. */
  figures: 150,
  profiles: 60,
  weapons: 40,
  stats: 10,
  kinds: 20,
  zones: 20,
  pieces: 150,
  objectives: 20,
  triggers: 60,
  /** Times that one trigger fires in a game. */
  firings: 10,
  turns: 30,
  /** Lines in one side's force. */
  lines: 20,
  /** Weapons of one profile, and range bands of one weapon. */
  arms: 4,
  bands: 4,
  modifiers: 10,
  wounds: 10,
  /** Characters of one player at a real table. */
  roster: 12,
  /** Inches along a side of the table. */
  table: 72,
  name: 30,
  text: 1500,
} as const;
