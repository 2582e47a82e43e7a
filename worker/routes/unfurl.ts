import type { Context } from "hono";
import { html } from "hono/html";
import { GAMES } from "#shared/games/list.ts";
import { findRoom } from "../ids.ts";
import { isRefused } from "../refusals.ts";
import type { Card } from "../room/card.ts";
import type { App } from "./requests.ts";

/** The page must load whatever state the room is in. A game on one phone has no room at all. */
async function cardAt(c: Context<App>): Promise<Omit<Card, "game">> {
  try {
    const card = await findRoom(c.env, c.req.param("id") ?? "")?.card();
    if (card && !isRefused(card)) return card;
  } catch (thrown) {
    console.error(thrown);
  }
  const title = GAMES.find(({ id }) => id === c.req.param("game"))?.name ?? "Sandtable";
  return { title, description: "Miniatures skirmish games on phones, with the rules enforced." };
}

/** Serves the page with Open Graph tags, so that a link pasted into a chat shows its game. */
export async function unfurl(c: Context<App>): Promise<Response> {
  const { origin, pathname } = new URL(c.req.url);
  const [page, { title, description }] = await Promise.all([c.env.ASSETS.fetch(`${origin}/`), cardAt(c)]);
  const properties = {
    type: "website",
    site_name: "Sandtable",
    title,
    description,
    url: origin + pathname,
    image: `${origin}/icon-512.png`,
  };
  const tags = Object.entries(properties).map(
    ([name, text]) => html`<meta property="og:${name}" content="${text}">`,
  );
  const response = new Response(page.body, page);
  response.headers.delete("etag");
  // The link is all that it takes to watch, so no search engine may list it.
  response.headers.set("x-robots-tag", "noindex");
  return new HTMLRewriter()
    .on('meta[property^="og:"]', { element: (meta) => void meta.remove() })
    .on("head", { element: (head) => void head.append(tags.join(""), { html: true }) })
    .transform(response);
}
