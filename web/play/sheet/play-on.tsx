import { useNavigate } from "@solidjs/router";
import { createSignal, For, type JSX, Show } from "solid-js";
import { type Fact, isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { isFinished } from "#shared/room/files/moments.ts";
import { withAbout } from "#shared/room/protocol/about.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { createLocal, createOnline, LONG_GAME } from "#web/session/games.ts";
import { ownName } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Select } from "#web/ui/fields/select.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import "./play-on.css";

type Pace = "phone" | "live" | "days";

const PACES = [
  { value: "phone", label: "One phone", detail: "Works offline" },
  { value: "live", label: "Live", detail: "All playing now" },
  { value: "days", label: "Daily", detail: "A day a go" },
] as const;

/** The least seconds for a countdown on one phone, which has to be handed over. */
const HANDING_OVER = 30;

interface PlayOnProps {
  game: Game;
  file: GameFile;
  history: Fact[][];
  /** Mine, if one is. */
  seat?: Seat;
  /** The paces on offer, the usual one first. */
  paces?: readonly Pace[];
}

function Seating(props: PlayOnProps): JSX.Element {
  const { game, file, paces = ["phone", "live", "days"] } = props;
  const navigate = useNavigate();
  const [pace, setPace] = createSignal(paces[0] ?? "phone");
  const [picked, setPicked] = createSignal<Partial<Record<Seat, Sitter["kind"]>>>({});
  const [busy, setBusy] = createSignal(false);
  const [failure, setFailure] = createSignal<string>();

  const resigned = props.history
    .flat()
    .flatMap((fact) => (isEngineEvent(fact) && fact.type === "$resigned" ? [fact.seat] : []));
  const playing = [...file.seats.keys()].filter((seat) => !resigned.includes(seat));
  const me =
    playing.find((seat) => seat === props.seat) ??
    playing.find((seat) => !file.seats[seat]?.bot) ??
    playing[0];

  function kindOf(seat: Seat): Sitter["kind"] {
    const kind = picked()[seat] ?? (seat === me ? "mine" : file.seats[seat]?.bot ? "bot" : "open");
    return kind === "open" && pace() === "phone" && playing.includes(seat) ? "mine" : kind;
  }
  const sitters = (): Sitter[] =>
    file.seats.map(({ name, bot }, seat) => {
      const kind = kindOf(seat);
      if (kind === "bot") return { kind, bot: bot ?? "advise" };
      return { kind, name: bot ? (seat === me ? ownName() : `Player ${seat + 1}`) : name };
    });
  const nobodyHere = (): boolean => !playing.some((seat) => kindOf(seat) === "mine");

  async function begin(): Promise<void> {
    const local = pace() === "phone";
    const settings = {
      ...file.settings,
      hours: pace() === "days" ? 24 : 0,
      countdown: Math.max(file.settings.countdown, local ? HANDING_OVER : 0),
    };
    const wanted = {
      game: game.id,
      sitters: sitters(),
      scenario: withAbout(file.scenario, file.about),
      settings,
      history: props.history,
    };
    setBusy(true);
    try {
      navigate(await (local ? createLocal(wanted) : createOnline(wanted, LONG_GAME)));
    } catch (fault) {
      setFailure(messageOf(fault));
      setBusy(false);
    }
  }

  return (
    <>
      <Show when={paces.length > 1}>
        <Choice<Pace>
          label="Pace"
          options={PACES.filter(({ value }) => paces.includes(value))}
          value={pace()}
          onChange={setPace}
        />
      </Show>
      <ul class="play-on-seats card rows" aria-label="Who plays on">
        <For each={playing}>
          {(seat) => (
            <li>
              <label>
                <SeatBadge
                  seat={seat}
                  name={file.seats[seat]?.name ?? ""}
                  bot={kindOf(seat) === "bot"}
                  small
                />
                <bdi>{file.seats[seat]?.name}</bdi>
                <Select<Sitter["kind"]>
                  label={`Who plays for ${file.seats[seat]?.name}`}
                  options={[
                    { value: "mine", label: "On this phone" },
                    { value: "open", label: "Joins by link", disabled: pace() === "phone" },
                    { value: "bot", label: "A bot" },
                  ]}
                  value={kindOf(seat)}
                  onChange={(kind) => setPicked({ ...picked(), [seat]: kind })}
                />
              </label>
            </li>
          )}
        </For>
      </ul>
      <p class="hint">
        {nobodyHere()
          ? "At least one seat must be played on this phone."
          : "This makes a new game with new dice, and tells everyone that the earlier rolls cannot be checked. The old game stays as it is, and armed reactions stay with it."}
      </p>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <Button variant="primary" disabled={busy() || nobodyHere()} onClick={begin}>
        {pace() === "phone" ? "Carry on here" : "Put it online"}
      </Button>
    </>
  );
}

/** Starts a new game from another's history, on this phone or online, or says why that cannot be done. */
export function PlayOn(props: PlayOnProps): JSX.Element {
  return (
    <Show when={!props.file.whole} fallback={<Seating {...props} />}>
      <p>
        {isFinished(props.file)
          ? "This copy holds one player's view only. With a connection, the finished game opens with every secret, and can be played on."
          : `An online game of ${props.game.name} cannot be moved until it is over. It has secrets that only the referee holds, and handing them to one phone would give them away.`}
      </p>
    </Show>
  );
}
