import { expect } from "vitest";

/** Gathers what the announcer says, as a screen reader would hear it. It runs in each page before the app. */
function listen() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      // Nothing behind a modal dialog is heard.
      if (!target.matches?.("[role=log]") || document.querySelector("dialog[open]")) continue;
      window.heard.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** The name of whatever has the focus, or nothing if the focus is lost. It runs in the page. */
function focusedName() {
  const holder = document.activeElement;
  if (holder === document.body) return "";
  return (holder.ariaLabel ?? (holder.labels?.[0] ?? holder).textContent).trim();
}

const CUE = /(Your decision|\d+ seconds to react): [^:]*(: [^:]*)?$/;

/** Someone who has only a keyboard, and knows only what is focused and what is announced. */
export class Typist {
  /** How many announcements have been acted on. */
  #answered = 0;

  static async at(phone) {
    await phone.context.addInitScript(listen);
    return Object.assign(new Typist(), { page: phone.page });
  }

  focus() {
    return this.page.evaluate(focusedName);
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async tabTo(name, key = "Tab") {
    const passed = [];
    while (!name.test(await this.focus())) {
      if (passed.push(await this.focus()) > 200) throw new Error(`Tab never reaches ${name}: ${passed}`);
      await this.press(key);
    }
  }

  async choose(name) {
    await this.tabTo(name);
    await this.press("Enter");
  }

  /** Waits to be told of a decision or of the end, and returns those words. */
  async cue() {
    const words = await this.page.waitForFunction(
      ([answered, cue]) => {
        const last = window.heard.length > answered && window.heard.at(-1);
        const ending = document.querySelector("[data-over] .sheet h2")?.textContent;
        return last && (ending ? last.includes(ending) && "over" : last.match(new RegExp(cue))?.[0]);
      },
      [this.#answered, CUE.source],
      { polling: 25 },
    );
    this.#answered = (await this.heard()).length;
    return words.jsonValue();
  }

  /** Opens the list of choices, which puts the focus on the first. */
  async listChoices() {
    expect(await this.focus(), "the focus").not.toBe("");
    await this.choose(/^List my choices$/);
    await this.page.locator("dialog[open] .choice-buttons button:focus").waitFor();
  }

  /** Takes the first choice at every decision. `meet` is called with each cue, before it is answered. */
  async playToTheEnd(meet) {
    let decisions = 0;
    for (let cue = await this.cue(); cue !== "over"; cue = await this.cue(), decisions++) {
      await meet?.(cue);
      await this.listChoices();
      expect(await this.page.locator("dialog[open]").textContent()).not.toMatch(/Player \d|undefined/);
      await this.press("Enter");
    }
    return decisions;
  }
}
