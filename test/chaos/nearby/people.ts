// What people do to play phone to phone: offer, scan, pair again, give up, and call a game back.
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { parseOffer } from "#shared/room/nearby/letters.ts";
import { isOver, loanOut } from "#shared/room/state/status.ts";

export function offer(hall, phone) {
  const { rng } = hall;
  if (phone.replica.seats.length === 0 || isOver(phone.replica.room) || phone.nearby.saved.ended) return;
  phone.disconnect();
  hall.cutPipesOf(phone);
  phone.nearby.offer(phone.position, secretFromSeed(`${rng.fraction()}`));
  phone.way = rng.pick(["link", "link", "link", "codes", "codes", "one phone"]);
  phone.lies = hall.rough > 0 && rng.chance(0.15);
}

/** The two scans. The guest's code appears only once its agreement is stored. */
function pair(hall, lender, guest) {
  const scanned = parseOffer(lender.nearby.offerCode(hall.rng.between(0, 2 ** 30)));
  if (attempt(() => guest.nearby.consider(scanned, guest.position)) instanceof Refusal) return;
  const { nearby, terms } = lender;
  guest.disconnect();
  hall.cutPipesOf(guest);
  guest.nearby.agree(
    scanned,
    guest.position,
    { name: guest.name, delegate: lender.way === "one phone" },
    (code) => {
      if (lender.nearby !== nearby || lender.terms !== terms || hall.strikes("code not scanned")) return;
      const answer = attempt(() => nearby.scan(code, lender.position));
      if (!(answer instanceof Refusal) && lender.way === "link") hall.link(lender, guest, answer.player);
    },
  );
}

function gather(hall, phone) {
  const { nearby, position } = phone;
  const missing = nearby.missing(position);
  if (missing.length > 0 && !hall.strikes("someone cannot agree", 0.4)) {
    for (const player of missing) {
      const guest = hall.devices.find(
        (other) => other.replica.player === player && !other.nearby.saved.ended,
      );
      if (guest) pair(hall, phone, guest);
    }
  } else if (missing.length > 0 && hall.rng.chance(0.3)) nearby.cancel();
  else if (attempt(() => nearby.begin(position, hall.rng.chance(0.5))) instanceof Refusal) nearby.cancel();
}

function keepInTouch(hall, phone) {
  const { lender } = phone.nearby;
  if (phone.saves.length > 0) return;
  for (const guest of hall.devices.filter(
    (other) => other !== phone && other.terms?.loan === phone.terms.loan,
  )) {
    const consent = lender.lending.start.consents.find(({ player }) => player === guest.replica.player);
    if (!consent || consent.delegate || guest.nearby.saved.ended || lender.present.includes(consent.player))
      continue;
    if (phone.way === "link") pair(hall, phone, guest);
    else if (guest.nearby.saved.agreed || hall.rng.chance(0.5))
      attempt(() => guest.nearby.scan(lender.codeFor(consent.player)));
    else attempt(() => phone.nearby.scan(guest.nearby.member.code()));
  }
}

/** Whether any phone is still refereeing, or about to, under this phone's terms. */
const hasReferee = (hall, { terms }) =>
  hall.devices.some(
    (other) => other.terms?.loan === terms.loan && (other.nearby.lender || other.nearby.saved.gathering),
  );

/** One round of all that. When `finishing`, people only want the game online again. */
export function attend(hall, finishing = false) {
  const { rng } = hall;
  for (const phone of hall.devices) {
    const { saved, lender, returner } = phone.nearby;
    if (saved.ended) continue;
    if (saved.gathering) finishing ? phone.nearby.cancel() : gather(hall, phone);
    else if (lender) keepInTouch(hall, phone);
    else if (returner && !hasReferee(hall, phone) && (finishing || rng.chance(0.2))) {
      if (saved.agreed) phone.nearby.cancel();
      else if (finishing || rng.chance(0.3)) returner.letGo();
      else offer(hall, phone);
    }
  }
}

/** Someone tires of waiting for a loan to come back. */
export function recall(hall, phone) {
  const loan = loanOut(phone.replica.room);
  if (phone.nearby.returner) phone.nearby.returner.letGo();
  else if (loan && phone.link) hall.ask(phone.name, { t: "recall", loan: loan.id });
}
