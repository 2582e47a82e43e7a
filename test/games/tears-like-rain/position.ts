import { playPath } from "#shared/room/protocol/api.ts";
import { api } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { at } from "./kit.ts";

/** Two of each type and four soldiers, all on foot. Villagers 0 and 1 are the civilians, 4 and 5 the braves. */
const scenario = {
  table: { length: 2400, width: 1600 },
  villagers: { perGroup: 2, mounted: 0 },
  soldiers: { rifles: 2, pistols: 2, mounted: 0 },
};

/** Opens a game on a phone at a chosen position, in Ann's go. Places are in inches, and the exit is at y = 24. */
export async function openPosition(
  hall,
  { villagers, soldiers, terrain = [], events = [], steps, rivals = ["Bo"], device },
) {
  const placed = (side, places) => places.map(([x, y], id) => ({ type: "placed", side, id, at: at(x, y) }));
  const facts = [
    { type: "terrain-laid", pieces: terrain },
    ...placed("villagers", villagers),
    { type: "kinds-known", kinds: ["civilian", "warrior", "brave"] },
    { type: "edges-known", entries: ["west", "north"], exit: "south" },
    ...placed("soldiers", soldiers),
    ...events,
    { type: "$go", seat: 0 },
    {
      type: "$steps",
      keep: 0,
      push: [...steps, { kind: "pause", before: "handover" }, { kind: "end-go" }].toReversed(),
    },
  ];
  const sitters = ["Ann", ...rivals].map((name) =>
    name === "Bot" ? { kind: "bot", bot: "advise" } : { kind: "mine", name },
  );
  // Only a table with bots is live, since a live table sends staged orders by itself after a while.
  const settings = rivals.includes("Bot") ? { countdown: 120 } : { hours: 24 };
  const body = { game: "tears-like-rain", sitters, scenario, settings, history: [facts] };
  const response = await api(hall.server.url, "POST", "/games", { as: "Ann", body });
  if (response.status !== 201) throw new Error(await response.text());
  const phone = await hall.phone("Ann", device);
  await phone.open("/favicon.svg");
  await phone.page.evaluate(
    (token) => localStorage.setItem("sandtable.1.token", JSON.stringify(token)),
    tokenOf("Ann"),
  );
  const { id } = await response.json();
  await phone.open(playPath("tears-like-rain", id));
  await phone.page.locator(".sheet-actions .button-primary").waitFor();
  /** What the room has recorded. */
  const recorded = async () => {
    const { entries } = await (await api(hall.server.url, "GET", `/games/${id}/file`)).json();
    return entries.flatMap((entry) => entry.facts ?? []);
  };
  return { phone, recorded };
}
