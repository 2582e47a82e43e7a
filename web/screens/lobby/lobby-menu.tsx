import type { JSX } from "solid-js";
import type { GameCard } from "#web/play/contract.ts";
import { Menu } from "#web/play/menu/menu.tsx";
import { roomItems } from "#web/play/menu/room-items.tsx";
import type { Said } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";

interface LobbyMenuProps {
  session: Session;
  card: GameCard;
  scenario: unknown;
  said: readonly Said[];
  open: string | undefined;
  onOpen(id: string | undefined): void;
}

/** The menu and its panels, which load once the lobby is on screen. */
export default function LobbyMenu(props: LobbyMenuProps): JSX.Element {
  const items = roomItems(
    props.session,
    props.card,
    () => props.said,
    () => props.scenario,
  );
  return <Menu items={items} open={props.open} onOpen={props.onOpen} />;
}
