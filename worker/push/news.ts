import type { Game } from "#shared/engine/game.ts";
import { counted } from "#shared/engine/words.ts";
import type { Player } from "#shared/room/protocol/entry.ts";
import { allowance } from "#shared/room/protocol/settings.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";
import { deadlineOf, hasResigned, seatsHeldBy, waitingOn } from "#shared/room/state/status.ts";
import { namesAt } from "#worker/room/card.ts";

/** How a game stands for a player, when that is worth a notice. "late" is a rival's missed deadline. */
export interface News {
  kind: "turn" | "reminder" | "missed" | "late" | "planned" | "over";
  go: number;
  body: string;
}

/** The reminder, with a quarter of the time left, and then the deadline. */
export function momentsOf(room: RoomState): [reminder: number, deadline: number] | [] {
  const deadline = deadlineOf(room);
  return deadline === null ? [] : [deadline - allowance(room.settings) / 4, deadline];
}

function spanOf(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 90) return counted(seconds, "second");
  return seconds < 90 * 60
    ? counted(Math.round(seconds / 60), "minute")
    : counted(Math.round(seconds / 3600), "hour");
}

/** A plan that was given during a rival's go has been played, and needed nothing more. */
function planNews({ seatStates }: RoomState, seats: readonly number[]): News | undefined {
  for (const { report, endedGo } of seats.flatMap((seat) => seatStates[seat] ?? [])) {
    if (!report?.next || report.inGo !== endedGo) continue;
    const aside = report.aside > 0 ? `, and ${report.aside} set aside` : "";
    return {
      kind: "planned",
      go: endedGo,
      body: `Your plan took your go: ${counted(report.played, "order")} played${aside}.`,
    };
  }
  return undefined;
}

/** It is made of public facts, and counts of the player's own orders. */
export function newsFor(game: Game, room: RoomState, player: Player, now: number): News | undefined {
  const seats = seatsHeldBy(room, player);
  if (!room.state || seats.length === 0) return undefined;
  const { go, result } = room.state.flow;
  const news = (kind: News["kind"], body: string): News => ({ kind, go: go.number, body });
  if (result) return news("over", `The game is over. ${namesAt(room, result.winners) || "Nobody"} won.`);

  const [reminder = Number.POSITIVE_INFINITY, deadline = Number.POSITIVE_INFINITY] = momentsOf(room);
  const { autoStandIn } = room.settings;
  const awaited = waitingOn(game, room);
  const mine = awaited.filter((seat) => seats.includes(seat));
  if (mine.length === 0) {
    const playing = seats.some((seat) => !hasResigned(room, seat));
    if (now < deadline || autoStandIn || !playing || awaited.length === 0) return planNews(room, seats);
    return news("late", `Time is up for ${namesAt(room, awaited)}. You can call the stand-in.`);
  }
  if (now >= deadline) {
    const next = autoStandIn
      ? "The stand-in is playing for you."
      : "Play now, before a rival calls the stand-in.";
    return news("missed", `Your time is up. ${next}`);
  }
  if (now >= reminder) return news("reminder", `You have ${spanOf(deadline - now)} left to play.`);
  const { report } = room.seatStates[mine[0] ?? 0] ?? {};
  if (report?.inGo === go.number)
    return news("turn", `Your plan has run out, ${namesAt(room, mine)}. A decision is waiting for you.`);
  const what = go.seat !== null && mine.includes(go.seat) ? "It is your go" : "A decision is waiting for you";
  return news("turn", `${what}, ${namesAt(room, mine)}.`);
}
