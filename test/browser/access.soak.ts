import { describe, expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { audit } from "./audit.ts";
import { Typist } from "./keyboard.ts";
import { useHall } from "./kit.ts";
import { seated } from "./seated.ts";

const hall = useHall({ seed: "access" });

const SMALL = { viewport: { width: 360, height: 640 } };

/** From the home page to the first decision, against bots, with the longest countdown. */
async function begin(phone, typist, game) {
  await phone.open("/");
  await phone.page.locator(".game-card").first().waitFor();
  await typist.choose(new RegExp(`^${game.name}`));
  await phone.page.locator(".seat-words, .game-screen, .template").first().waitFor();
  if (game.tailor) {
    await audit(phone, "templates");
    await typist.choose(/^Play A plain skirmish/);
    await phone.page.locator(".seat-words").first().waitFor();
  }
  if (await phone.page.locator(".game-screen").count()) return;
  await typist.choose(/^Dice and deadlines/);
  await typist.tabTo(/^Increase Seconds to react/);
  for (let seconds = 10; seconds < 120; seconds++) await typist.press("Enter");
  await typist.choose(/^Start/);
}

/** Opens each line of the menu that leads to a dialog. */
async function auditMenu(phone, name, wanted = /./) {
  await phone.tap("Menu");
  await audit(phone, `${name} menu`);
  const items = await phone.page.locator("dialog[open] .menu button").allTextContents();
  await phone.tap("Close");
  for (const item of items.filter((title) => wanted.test(title) && !/^(Replay|Export|Pins)/.test(title))) {
    await phone.menu(item);
    await phone.sees("dialog", new RegExp(`^${item}(?!Reading the game|Loading the rules).`));
    await audit(phone, `${name} ${item}`);
    await phone.tap("Close");
  }
}

/** The log, oldest first. It runs in the page. */
const readLog = () =>
  [...document.querySelectorAll("dialog[open] .log details")].reverse().map((line) => ({
    words: line.querySelector(".log-words").textContent.replace("Secret: ", ""),
    dice: line.querySelector(".die") !== null,
    detail: line.querySelector(".log-detail").textContent,
  }));

describe.each(GAMES)("$name", (game) => {
  test("is finished by keyboard from the home page, and every event is announced in order", async () => {
    const phone = await hall.phone("Ann");
    const typist = await Typist.at(phone);
    await begin(phone, typist, game);
    const countdowns = new Set();
    const decisions = await typist.playToTheEnd(
      (cue) => /^\d/.test(cue) && countdowns.add(Number.parseInt(cue, 10)),
    );
    // Only Gunfight gives countdowns unasked.
    expect([...countdowns]).toEqual(game.id === "gunfight" ? [120] : []);
    expect(decisions).toBeGreaterThan(3);

    const heard = (await typist.heard()).join(" ");
    await typist.choose(/^Log$/);
    const earlier = phone.page.getByRole("button", { name: "Show earlier" });
    while (await earlier.count()) await earlier.press("Enter");
    const log = await phone.page.evaluate(readLog);
    const bareRolls = Object.values(game.checks).map(({ text }) => text);
    // What was set up before the screen opened is not news.
    const lines = log.map(({ words }) => words).filter((words) => !bareRolls.includes(words));
    const news = lines.slice(lines.findIndex((words) => heard.includes(words)));
    expect(news.length).toBeGreaterThan(lines.length / 2);
    let place = 0;
    for (const words of news) {
      place = heard.indexOf(words, place);
      expect(place, words).not.toBe(-1);
      place += words.length;
    }

    // Town Raid has cards and no dice, and its lines give the totals.
    const drawn = /\d against \d/;
    const results = log.filter(({ dice, words }) => dice || drawn.test(words));
    for (const { dice, words, detail } of results)
      expect(detail, words).toMatch(dice ? /: \d.*Read the rule$/ : /Read the rule$/);
    await phone.page
      .locator("dialog[open] summary", { hasText: results.at(-1).words })
      .first()
      .press("Enter");
    await typist.choose(/^Read the rule/);
    await phone.page.locator(".rule-wanted h3:focus").waitFor();
    console.log(`${game.name}: ${decisions} decisions, ${news.length} events announced`);
  });

  test("passes the audit at each kind of decision, at the end and in replay", async () => {
    const phone = await hall.phone("Ann", { ...SMALL, preferences: { hints: true } });
    const typist = await Typist.at(phone);
    await begin(phone, typist, game);
    const met = new Set();
    await typist.playToTheEnd(async (cue) => {
      const kind = cue
        .replace(/^.*?: /, "")
        .replace(/[\d.,]+|s\b/g, "")
        .split(/\s+/)
        .slice(0, 2)
        .join(" ");
      if (met.has(kind)) return;
      await audit(phone, `${game.id} ${kind}`);
      if (met.add(kind).size !== 1) return;
      await auditMenu(phone, game.id, /^(Scores|List|Standing|Rules)/);
      await typist.tabTo(/^List my choices$/);
    });
    await audit(phone, `${game.id} end`);
    await auditMenu(phone, `${game.id} end`, /^(Log|Check)/);
    await phone.tap("Replay");
    await phone.tap("Next go");
    await audit(phone, `${game.id} replay`);
    if (game.secrets) await auditMenu(phone, `${game.id} replay`, /^Whose/);
  });

  test("passes the audit in the lobby and the editor", async () => {
    const phone = await hall.phone("Ann", SMALL);
    const unfold = () =>
      phone.page
        .locator("main details")
        .evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
    await phone.open(`/new/${game.id}`);
    await phone.page.getByRole("list", { name: "Seats" }).waitFor();
    await phone.tap(/Edit the map/);
    await phone.tap("Map");
    await phone.tap("Next piece");
    await audit(phone, `${game.id} map`);
    await phone.tap(/^Forces and rules/);
    await unfold();
    await audit(phone, `${game.id} forces`);
    await phone.tap("Back");
    await phone.page.getByRole("list", { name: "Seats" }).waitFor();
    await unfold();
    await audit(phone, `${game.id} lobby`);
  });

  test("moves nothing when motion is reduced", async () => {
    const moving = async (reducedMotion) => {
      const phone = await hall.phone("Ann", { reducedMotion, preferences: { speed: "fast" } });
      await phone.open(`/solo/${game.id}`);
      const longest = await phone.page.evaluateHandle(() => {
        const seen = { duration: 0 };
        setInterval(() => {
          for (const { effect } of document.getAnimations())
            seen.duration = Math.max(seen.duration, effect.getComputedTiming().duration);
        }, 10);
        return seen;
      });
      for (let taps = 0; taps < 3; taps++) await expect.poll(() => phone.tapMain()).toBe(true);
      await expect.poll(() => phone.deciding()).toBe(true);
      return (await longest.jsonValue()).duration;
    };
    expect(await moving("no-preference")).toBeGreaterThan(0);
    expect(await moving("reduce")).toBe(0);
  });
});

describe("the audit passes", () => {
  const visit = async (phone, path, words) => {
    await phone.open(path);
    await phone.sees("page", words);
    await audit(phone, `page ${path.slice(0, 24)}`);
  };
  const after = async (phone, button, part, words) => {
    await phone.tap(button);
    await phone.sees(part, words);
    await audit(phone, `after ${button}`);
  };

  test("on the pages round the games", async () => {
    const phone = await hall.phone("Ann", SMALL);
    await visit(phone, "/", /Start a game/);
    await after(phone, "Settings", "dialog", /Theme/);
    await visit(phone, "/join", /code/);
    await visit(phone, "/import", /file/);
    await phone.page
      .locator("input[type=file]")
      .setInputFiles({ name: "x.json", mimeType: "application/json", buffer: Buffer.from("{") });
    await phone.sees("notices", /./);
    await audit(phone, "import refused");
    await visit(phone, "/nowhere", /No such page/);
    await visit(phone, `/play/gunfight/${"x".repeat(43)}`, /No game here/);
    await visit(phone, "/scenario#broken", /cannot/);

    const link = await phone.host("Tears like Rain");
    await after(phone, /^Add a seat/, "dialog", /Who sits here/);
    await phone.tap("Close");
    await auditMenu(phone, "lobby", /^Delete/);
    const guest = await hall.phone("Bo", SMALL);
    await guest.open(link);
    await guest.sees("title", /invites you/);
    await audit(guest, "invitation");
    await after(guest, "Sit down", "title", /^Waiting/);
    await guest.open(`${link}?screen=big`);
    await guest.sees("page", /Waiting for players/);
    await audit(guest, "big screen waiting");
    await visit(phone, "/move", /From this device/);
    await phone.page.locator("section .button-primary").first().tap();
    await phone.page.getByRole("img", { name: /^QR code/ }).waitFor();
    await audit(phone, "move offered");
    await phone.open("/");
    await phone.sees("page", /My games/);
    await audit(phone, "home with a game");
  });

  test("in every dialog of a game between people, and on the big screen", async () => {
    const { phones } = await seated(hall, { device: SMALL });
    const [ann, bo] = phones;
    await bo.menu(/^Chat/);
    await bo.page.getByLabel("Message").fill("Good luck");
    await bo.tap("Send");
    await bo.tap("Close");
    await ann.sees("notices", /Good luck/);
    for (const phone of phones) await audit(phone, `table ${phone.name}`);
    await auditMenu(ann, "table");
    await ann.menu("Pins and arrows");
    await audit(ann, "pins");
    const wall = await hall.phone("Wall", { viewport: { width: 1280, height: 720 }, isMobile: false });
    await wall.open(ann.page.url());
    await wall.page.locator(".play-log").waitFor();
    await audit(wall, "desktop");
    await wall.open(`${ann.page.url()}?screen=big`);
    await wall.page.locator(".big-log").waitFor();
    await audit(wall, "big screen");
  });

  test("in the games' own dialogs", async () => {
    const phone = await hall.phone("Ann", SMALL);
    await phone.open("/solo/gunfight");
    await after(phone, "Build my own", "dialog", /Bravery/);
    await phone.open("/solo/tears-like-rain");
    await after(phone, "Event", "dialog", /Attempt an event/);
    await phone.open("/solo/run-for-your-life");
    await phone.page.getByRole("radio", { name: /^Other/ }).tap();
    await phone.sees("dialog", /./);
    await audit(phone, "chase other");
  });

  test("in the workshop and the lab", async () => {
    const phone = await hall.phone("Ann", SMALL);
    await phone.open("/workshop");
    await phone.tap("Design for Tears like Rain");
    await after(phone, "Add terrain", "dialog", /Rocks/);
    await phone.tap("Rocks");
    await after(phone, "Exact", "dialog", /Across/);
    await phone.tap("Close");
    await phone.tap("Test and keep");
    await after(phone, "Save to my scenarios", "notices", /Saved/);
    await visit(phone, "/workshop", /saved/);
    await after(phone, /^My Tears.*saved/, "page", /House rule/);
    await visit(phone, "/lab?game=tears-like-rain&games=10", /Who won.*Where figures fell/);
    await phone.tap("Compare, or change the test");
    await phone.page.getByLabel("Compare with").selectOption("Quick");
    await after(phone, "Compare them", "page", /The two versions/);
  });
});
