import { mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import * as v from "valibot";
import { CommandError, parseCommand, parseWhole, typedPath } from "#scripts/command.ts";
import { botsOf } from "#shared/engine/bots/bots.ts";
import { type Game, tailored } from "#shared/engine/game.ts";
import type { Parsed } from "#shared/engine/parse.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { GAMES } from "#shared/games/list.ts";
import { USUAL_HUNT_GAMES } from "#shared/lab/hunt.ts";
import type { Plan } from "#shared/lab/trial.ts";
import { gameOfScenario } from "#shared/room/files/scenario-file.ts";
import { parseScenarioText, readScenario } from "#shared/room/files/scenario-reader.ts";
import { messageOf } from "#shared/room/protocol/json.ts";

const GAME_IDS = GAMES.map(({ id }) => id).join(", ");

const usageOf = (command: string): string => `Usage: ${command} <game-id> [options]
Bots play whole games through the real referee. The games: ${GAME_IDS}.

  --games N        How many to play (default 100)
  --seed S         The same seed gives the same result (default 1)
  --players N      How many seats (default: the game's usual number)
  --bots A,B,…     The bots, which rotate through the seats (default advise)
  --preset ID      One of the game's own scenarios
  --scenario FILE  A scenario file
  --cores N        How many threads to use (default: all cores)
  --save DIR       Write each game's file there
  --hunt           Search for each seat's strongest force and style of play. --games is then
                   how many fresh games measure each (default ${USUAL_HUNT_GAMES})
  --json           Print only JSON`;

export interface Request {
  game: Game;
  plan: Plan;
  games: number;
  cores: number;
  save: string | undefined;
  json: boolean;
  hunt: boolean;
}

function onDisk<Value>(trouble: string, act: () => Value): Value {
  try {
    return act();
  } catch (thrown) {
    throw new CommandError(`${trouble} (${messageOf(thrown)}).`);
  }
}

function scenarioIn(game: Game, path: string): object {
  const usable = <Value>(parsed: Parsed<Value>): Value => {
    if (parsed.ok) return parsed.value;
    throw new CommandError(`${path} cannot be used. ${parsed.why}`);
  };
  const typed = usable(
    parseScenarioText(onDisk(`${path} cannot be read`, () => readFileSync(typedPath(path)))),
  );
  const { id } = usable(gameOfScenario(typed.value, GAMES));
  if (id !== game.id) throw new CommandError(`${path} is a scenario for ${id}, not ${game.id}.`);
  return usable(readScenario(game, typed)).scenario;
}

function presetOf({ name, presets }: Game, wanted: string | undefined): object {
  if (wanted === undefined) return {};
  const preset = presets.find(({ id }) => id === wanted);
  if (preset) return preset.scenario;
  throw new CommandError(`${name} has no preset "${wanted}". Try ${presets.map(({ id }) => id).join(", ")}.`);
}

/** The number asked for. Failing that, the usual one, or the first that the scenario allows. */
function seatsFor(game: Game, scenario: object, players: string | undefined): number {
  const { min, max, usual } = game.seats;
  const seats =
    players === undefined
      ? ([usual, ...seatsOf(max + 1)].find((count) => checkScenario(game, scenario, count).ok) ?? usual)
      : parseWhole("--players", players, min, max);
  const checked = checkScenario(game, scenario, seats);
  if (checked.ok) return seats;
  throw new CommandError(
    ["That scenario cannot be played:", ...checked.problems.map(({ text }) => text)].join("\n  "),
  );
}

function botsIn(game: Game, list: string): string[] {
  const known = Object.keys(botsOf(game));
  const bots = list.split(",").map((bot) => bot.trim());
  const stranger = bots.find((bot) => !known.includes(bot));
  if (stranger === undefined) return bots;
  throw new CommandError(`There is no bot called "${stranger}". Try ${known.join(", ")}.`);
}

/** What the command line asks for, all checked before any game is played. */
export function readRequest(command: string): Request {
  const usage = usageOf(command);
  const text = { type: "string" } as const;
  const { values, positionals } = parseCommand(usage, {
    allowPositionals: true,
    options: {
      games: text,
      seed: text,
      players: text,
      bots: text,
      preset: text,
      scenario: text,
      cores: text,
      save: text,
      json: { type: "boolean" },
      hunt: { type: "boolean" },
    },
  });
  if (positionals.length !== 1) throw new CommandError(`Name one game.\n\n${usage}`);
  const game = GAMES.find(({ id }) => id === positionals[0]);
  if (!game) throw new CommandError(`There is no game called "${positionals[0]}". Try ${GAME_IDS}.`);
  if (values.preset && values.scenario) throw new CommandError("Give --preset or --scenario, not both.");

  const hunt = values.hunt ?? false;
  if (hunt && (values.bots ?? values.save) !== undefined)
    throw new CommandError("--hunt picks its own bots and saves no games, so leave out --bots and --save.");
  const scenario =
    values.scenario === undefined ? presetOf(game, values.preset) : scenarioIn(game, values.scenario);
  const seats = seatsFor(game, scenario, values.players);
  const plan = { scenario, seats, bots: botsIn(game, values.bots ?? "advise"), seed: values.seed ?? "1" };
  const games = parseWhole("--games", values.games ?? `${hunt ? USUAL_HUNT_GAMES : 100}`, 1, 1_000_000);
  const cores =
    values.cores === undefined ? availableParallelism() : parseWhole("--cores", values.cores, 1, 256);
  const save = values.save === undefined ? undefined : typedPath(values.save);
  if (save) onDisk(`Games cannot be saved in ${save}`, () => mkdirSync(save, { recursive: true }));
  return {
    game: tailored(game, v.parse(game.scenario, scenario)),
    plan,
    games,
    cores,
    save,
    json: values.json ?? false,
    hunt,
  };
}
