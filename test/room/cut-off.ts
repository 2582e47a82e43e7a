import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { Hall } from "#test/chaos/nearby/hall.ts";
import { attend, offer } from "#test/chaos/nearby/people.ts";
import { ableSeats, answerWindow, giveOrder } from "#test/chaos/players.ts";
import { cairns } from "#test/kit/cairns.ts";
import { tokenOf } from "#test/kit/table.ts";

/** Ann and Bo in a game under way, with no signal. */
export function cutOff(seed = "nearby", game = cairns, scenario = { rounds: 9 }) {
  const hall = new Hall(game, new Rng(seed));
  hall.referee.open({
    host: whoIs(tokenOf("Ann")),
    secret: secretFromSeed(seed),
    local: false,
    sitters: [{ kind: "mine", name: "Ann" }, { kind: "open" }],
    scenario,
    settings: { dice: "room", hours: 24, autoStandIn: true, countdown: 3 },
  });
  const [ann, bo] = ["Ann", "Bo"].map((name) => hall.newDevice(name));
  hall.devices.push(ann, bo);
  for (const phone of hall.devices) phone.connect();
  bo.replica.join("Bo");
  hall.settle();
  ann.replica.post({ type: "start" });
  hall.settle();
  for (const phone of hall.devices) {
    phone.disconnect();
    phone.darkUntil = 1;
  }
  return { hall, ann, bo };
}

export function playUntil(hall, done) {
  while (!done()) {
    attend(hall);
    hall.wait(3500);
    for (const phone of hall.devices.filter(({ replica }) => replica.room.nearby)) {
      if (phone.replica.room.window) answerWindow(hall, phone);
      const [seat] = ableSeats(phone);
      if (seat !== undefined) giveOrder(hall, phone, seat);
      phone.replica.seal();
      hall.settle();
    }
  }
}

/** The same, after some goes refereed on Ann's phone. */
export function lent(way = "link", seed = "nearby") {
  const table = cutOff(seed);
  const { hall, ann } = table;
  offer(hall, ann);
  ann.way = way;
  playUntil(hall, () => ann.replica.room.state.flow.go.number > 7);
  return table;
}

export function regainSignal(hall, phones = hall.devices) {
  for (const phone of phones) phone.darkUntil = 0;
  for (let waits = 0; waits < 16; waits++) {
    attend(hall);
    hall.wait(1000);
  }
}

export const loanOf = (hall) => hall.room.loans.at(-1);
