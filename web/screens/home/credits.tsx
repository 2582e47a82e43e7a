import { createResource, For, type JSX, Suspense } from "solid-js";
import { CARDS } from "#web/games/list.ts";
import type { GameCard } from "#web/play/contract.ts";
import type { MenuItem } from "#web/play/menu/menu.tsx";

function Source(props: { card: GameCard }): JSX.Element {
  // With no signal and no copy of the rules, the rest of the credits still show.
  const [credit] = createResource(() =>
    props.card.rulebook().then(
      ({ credit }) => credit,
      () => "This credit comes with the rules, which are not on this phone yet.",
    ),
  );
  return (
    <section>
      <h3>{props.card.name}</h3>
      <Suspense fallback={<p class="hint">Loading…</p>}>
        <p>{credit()}</p>
      </Suspense>
    </section>
  );
}

const Away = (props: { href: string; children: JSX.Element }): JSX.Element => (
  <a href={props.href} target="_blank" rel="noreferrer">
    {props.children}
  </a>
);

export const CREDITS_ITEM: MenuItem = {
  id: "credits",
  title: "Credits",
  icon: "info",
  panel: () => (
    <div class="stack">
      <p>The games are hobbyists' designs, told in our own words.</p>
      <For each={CARDS}>{(card) => <Source card={card} />}</For>
      <section>
        <h3>Pictures and type</h3>
        <p>
          Most silhouettes are by Lorc, Delapouite, Skoll, Cathelineau, Caro Asercion and their fellow artists
          at <Away href="https://game-icons.net">game-icons.net</Away>, recoloured, under{" "}
          <Away href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Away>. Titles are set in
          Alegreya, by the Alegreya Project Authors, under the SIL Open Font License.
        </p>
      </section>
      <section>
        <h3>Software</h3>
        <p>
          Sandtable is free software under the MIT licence, and is built on{" "}
          <Away href="/licences.txt">other people's libraries</Away>.
        </p>
      </section>
    </div>
  ),
};
