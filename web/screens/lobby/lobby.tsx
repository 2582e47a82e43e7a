import { useLocation } from "@solidjs/router";
import { createSignal, type JSX, lazy, Match, Show, Suspense, Switch } from "solid-js";
import { counted, listed } from "#shared/engine/words.ts";
import { HOST } from "#shared/room/protocol/entry.ts";
import { Loading } from "#web/app/lost.tsx";
import { createDrafting, type Drafting } from "#web/draft/drafting.ts";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import { Bar } from "#web/play/status/bar.tsx";
import { Troubles } from "#web/play/status/troubles.tsx";
import { Invitation } from "#web/seating/invitation.tsx";
import { NameForm } from "#web/seating/name-form.tsx";
import { Seats } from "#web/seating/seats.tsx";
import { TRUST_WORDS, TrustQuestion } from "#web/seating/trust.tsx";
import { createSaid } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { prefer, preferences, UNNAMED } from "#web/storage/preferences.ts";
import { Afterwards } from "#web/ui/behaviour/afterwards.tsx";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AboutScenario } from "#web/ui/pieces/about.tsx";
import { Section } from "#web/ui/section.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { fitSeats } from "./fit-seats.ts";
import { Pace } from "./pace.tsx";
import { Scenario } from "./scenario.tsx";
import "./lobby.css";

const LobbyMenu = lazy(() => import("./lobby-menu.tsx"));
const PushOffer = lazy(async () => ({
  default: (await import("#web/play/status/push-offer.tsx")).PushOffer,
}));
const LinkOffer = lazy(async () => ({ default: (await import("#web/seating/link-offer.tsx")).LinkOffer }));
const Unread = lazy(async () => ({ default: (await import("#web/play/status/unread.tsx")).Unread }));
const Editor = lazy(() => import("#web/workshop/editor/editor.tsx"));

const OFFLINE =
  "An online game starts once the signal is back. With nobody else seated, One phone starts at once.";

interface LobbyProps {
  session: Session;
  card: GameCard;
  screens: GameScreens | undefined;
}

/** The lobby, or with `?edit` the editor of its draft. */
export function Lobby(props: LobbyProps): JSX.Element {
  const { session } = props;
  const drafting = createDrafting(session);
  fitSeats(session, drafting);
  const location = useLocation();
  const editing = (): boolean => new URLSearchParams(location.search).has("edit");
  const mayEdit = (): boolean => session.replica().player === HOST || session.seats().length > 0;
  return (
    <Show when={editing() && mayEdit()} fallback={<Gathering {...props} drafting={drafting} />}>
      <Suspense fallback={<Loading />}>
        <Show when={props.screens} keyed fallback={<Loading />}>
          {(screens) => <Editor session={session} drafting={drafting} screens={screens} />}
        </Show>
      </Suspense>
    </Show>
  );
}

function Gathering(props: LobbyProps & { drafting: Drafting }): JSX.Element {
  const { session, card, drafting } = props;
  const [panel, setPanel] = createSignal<string>();
  const said = createSaid(session);
  const hosting = (): boolean => session.replica().player === HOST;
  const watching = (): boolean => !hosting() && session.seats().length === 0;
  const cutOff = (): boolean => session.sync().link !== "synced";
  const starting = (): boolean => session.replica().unjudged.some(({ type }) => type === "start");
  const open = (): number => session.room().places.filter(({ player, bot }) => !player && !bot).length;
  const host = (): string => session.room().places.find(({ player }) => player === HOST)?.name ?? "The host";
  const sit = (name: string): void => {
    prefer({ name });
    session.replica().join(name);
  };
  const unnamed = (): number =>
    session.local || preferences().name
      ? -1
      : session.room().places.findIndex(({ name, player }) => player === HOST && name === UNNAMED);
  const nameHost = (name: string): void => {
    session.post({ type: "setSeat", seat: unnamed(), sitter: { kind: "mine", name } });
    prefer({ name });
  };
  const linkOffer = (): JSX.Element => (
    <Afterwards>
      <LinkOffer session={session} onOpen={() => setPanel("seat-link")} />
    </Afterwards>
  );
  const rules = (): JSX.Element => <Button onClick={() => setPanel("rules")}>Rules</Button>;
  const onTrust = (): boolean => !session.local && drafting.settings().dice === "phone";
  const [declined, setDeclined] = createSignal(false);
  const doubting = (): string[] =>
    session
      .room()
      .places.flatMap(({ name, player }) =>
        onTrust() && player && player !== HOST && !session.room().trusting.includes(player) ? name : [],
      );
  const asked = (): boolean =>
    onTrust() &&
    !declined() &&
    !session.room().trusting.includes(session.replica().player) &&
    !session.replica().unjudged.some(({ type }) => type === "trust");
  const problem = (): string | undefined => drafting.problems()[0]?.text;

  return (
    <div class="screen">
      <Bar
        title={card.name}
        status={syncWords(session.sync(), session.local, "Online, table open")}
        onMenu={() => setPanel("menu")}
      >
        <Afterwards>
          <Unread
            session={session}
            said={said()}
            reading={panel() === "chat"}
            onOpen={() => setPanel("chat")}
          />
        </Afterwards>
      </Bar>
      <main class="with-sheet">
        <div class="page">
          <div class="lobby-cover cover" classList={{ "lobby-cover-bare": session.local }}>
            <Afterwards>
              <card.Cover />
            </Afterwards>
            <Show when={!session.local}>
              <Invitation session={session} />
            </Show>
          </div>
          <div class="page-body">
            <AboutScenario about={drafting.about()} />
            <Section title="Seats">
              <Seats session={session} drafted={drafting.game()} />
            </Section>
            <Section title="Pace">
              <Pace session={session} drafting={drafting} disabled={!hosting()} />
            </Section>
            <Section title="Scenario">
              <Scenario session={session} drafting={drafting} screens={props.screens} disabled={watching()} />
            </Section>
          </div>
        </div>
        <Switch>
          <Match when={watching()}>
            <Sheet
              title={host() === UNNAMED ? "You are invited to play" : `${host()} invites you to play`}
              hint={cutOff() ? "Sitting down needs a connection. Still trying…" : card.note}
            >
              <Troubles session={session} />
              <Show when={onTrust()}>
                <Notice>
                  <b>The dice are on trust.</b> {TRUST_WORDS} Sitting down agrees to that.
                </Notice>
              </Show>
              <NameForm
                label="Your name"
                name={preferences().name}
                action="Sit down"
                primary
                disabled={cutOff()}
                onName={sit}
              />
            </Sheet>
          </Match>
          <Match when={hosting()}>
            <Sheet
              title={
                problem()
                  ? "Not ready to start"
                  : open() > 0
                    ? `${counted(open(), "seat")} still open`
                    : `${counted(session.names().length, "seat")} ready`
              }
              hint={problem() ?? (cutOff() && !session.local ? OFFLINE : card.note)}
              actions={
                <>
                  {rules()}
                  <Button
                    variant="primary"
                    disabled={Boolean(problem()) || starting()}
                    onClick={() => session.post({ type: "start" })}
                  >
                    {starting()
                      ? cutOff() && !session.local
                        ? "Waiting for signal"
                        : "Starting…"
                      : open() > 0
                        ? `Start with ${open() === 1 ? "a bot" : "bots"}`
                        : "Start the game"}
                  </Button>
                </>
              }
            >
              <Troubles session={session} />
              <Show when={unnamed() >= 0} fallback={linkOffer()}>
                <NameForm label="Your name, for the invitation" name="" action="Save" onName={nameHost} />
              </Show>
              <Show when={doubting().length > 0}>
                <Notice>The dice stay fair until {listed(doubting())} can agree to dice on trust.</Notice>
              </Show>
            </Sheet>
          </Match>
          <Match when={true}>
            <Sheet title={`Waiting for ${host()} to start`} hint={problem() ?? card.note} actions={rules()}>
              <Troubles session={session} />
              <Show when={asked()}>
                <TrustQuestion session={session} asker={host()} onAnswer={(agrees) => setDeclined(!agrees)} />
              </Show>
              {linkOffer()}
              <Afterwards>
                <PushOffer session={session} onExplain={() => setPanel("push")} />
              </Afterwards>
            </Sheet>
          </Match>
        </Switch>
      </main>
      <Afterwards>
        <LobbyMenu
          session={session}
          card={card}
          scenario={drafting.scenario()}
          said={said()}
          open={panel()}
          onOpen={setPanel}
        />
      </Afterwards>
    </div>
  );
}
