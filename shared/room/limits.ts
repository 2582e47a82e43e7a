/** Each is far above real use. Past one comes a refusal that names it. */
export const LIMITS = {
  /** Bytes in one message from a phone. */
  message: 256 * 1024,
  /** Characters in one row of an outbox. */
  row: 16 * 1024,
  rowsInMessage: 100,
  nesting: 16,
  name: 40,
  chat: 1000,
  /** Bytes in the table document, which holds the scenario. */
  table: 192 * 1024,
  /** Bytes in a game file. */
  file: 16 * 1024 * 1024,
  entries: 100_000,
  /** Rows of one player, in one game, other than accepted orders and answers. */
  chatter: 5000,
  /** Rows and table edits of one player. A whole second's worth may arrive at once. */
  rowsPerSecond: 300,
  /** Everyone who ever sat down at one game. */
  players: 200,
  reactions: 16,
} as const;
