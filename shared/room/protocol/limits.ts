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
  /** Items in any list of a draft or a scenario file. Each game allows fewer. */
  scenarioList: 1000,
  /** Bytes in a game file. */
  file: 16 * 1024 * 1024,
  /** Values, and of those lists and objects, in any JSON text. The longest game has about half as many. */
  jsonValues: 1_000_000,
  jsonContainers: 300_000,
  entries: 100_000,
  /** Facts that a game may carry on from. */
  history: 50_000,
  /** Characters in one entry of such a history. */
  historyEntry: 512 * 1024,
  /** The size of any number in an event of such a history. Rules may loop up to one, as along a line of sight. */
  historyNumber: 1_000_000,
  /** Rows of one player, in one game, other than accepted orders and answers. Past it they can still play. */
  chatter: 5000,
  /** The same count, past which the room hears nothing from them but a resignation. */
  refusals: 6000,
  /** Rows and table edits of one player. A whole second's worth may arrive at once. */
  rowsPerSecond: 300,
  /** Everyone who ever sat down at one game. */
  players: 200,
  reactions: 16,
  /** Orders that wait in one seat's plan. */
  plan: 100,
  /** People who are asking for seats at one time. */
  requests: 8,
  /** Personal links to one player's seat. */
  links: 8,
} as const;

export const TOO_CHATTY = `You have sent this game ${LIMITS.chatter} chat lines, settings and refused orders, which is the limit.`;
export const FULL = `This game has ${LIMITS.entries} entries, which is the limit. It can only be resigned or exported.`;
