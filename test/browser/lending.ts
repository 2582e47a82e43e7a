// Steps that the tests of phone-to-phone play share.
import { playUntil } from "./kit.ts";

export const OFFER = "Play on without signal";
export const factsIn = ({ entries }) => entries.flatMap(({ facts = [] }) => facts);
export const idOf = ({ page }) => new URL(page.url()).pathname.split("/")[3];
export const cardsOf = async (phone) => {
  await phone.open("/");
  const cards = phone.page.getByRole("list", { name: "My games" }).getByRole("listitem");
  await cards.first().waitFor();
  return cards.allTextContents();
};

export async function referee(phone) {
  await phone.menu(OFFER);
  await phone.tap("Referee on this phone");
}

export async function watchFor(phone) {
  await phone.menu(OFFER);
  await phone.tap("Scan the referee's code");
}

/** Takes so many decisions in all, on whichever phones have one. */
export function playSome(phones, count, step = (phone) => phone.tapMain()) {
  let left = count;
  return playUntil(phones, {
    done: () => left <= 0,
    step: async (phone) => (await step(phone)) && left-- > 0,
  });
}
