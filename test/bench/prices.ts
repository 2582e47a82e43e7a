// Cloudflare's allowances and prices for Workers and SQLite-backed Durable Objects, as published in 2026.
import { API_LIMITS } from "#shared/room/protocol/api.ts";

const GB = 1e9;
/** Each day, on the free plan. */
const FREE = {
  workerRequests: 100_000,
  requests: 100_000,
  gbSeconds: 13_000,
  read: 5_000_000,
  written: 100_000,
};
const FREE_BYTES = 5 * GB;
/** Dollars for a million, with none of the paid plan's monthly allowances taken off. */
const PRICES = { workerRequests: 0.3, requests: 0.15, gbSeconds: 12.5, read: 0.001, written: 1 };
const PRICE_OF_GB_MONTH = 0.2;
const MESSAGES_IN_REQUEST = 20;
const GB_OF_OBJECT = 0.128;
/** Seconds allowed for each message, call and alarm: several times what a cold order takes. */
const BUSY = 0.02;

/** What is billed for one game. Every message, call and alarm is taken to find the room hibernating. */
function billed({ calls, alarms, messages, heartbeats, read, readOnWaking, written }) {
  const wakes = calls + alarms + messages;
  return {
    workerRequests: calls,
    requests: calls + alarms + (messages + heartbeats) / MESSAGES_IN_REQUEST,
    gbSeconds: wakes * BUSY * GB_OF_OBJECT,
    read: read + wakes * readOnWaking,
    written,
  };
}

export const freeGamesADay = (usage) =>
  Math.floor(Math.min(...Object.entries(billed(usage)).map(([what, used]) => FREE[what] / used)));

export const freeGamesKept = ({ bytes }) => Math.floor(FREE_BYTES / bytes);

export const dollarsToPlayAMillion = (usage) =>
  Object.entries(billed(usage)).reduce((dollars, [what, used]) => dollars + used * PRICES[what], 0);

/** Until they are deleted for being idle. */
export const dollarsToKeepAMillion = ({ bytes }) =>
  ((1e6 * bytes) / GB) * PRICE_OF_GB_MONTH * (API_LIMITS.idleDays / 30);
