// The dialogs that pick a game: every game, and the size of Triple T.
import type { Context } from "../context";
import { EMBLEMS, MAIN_GAMES, mainGameOf, rulesOfTile, tripleT } from "../play/games";
import { TRIPLE_T_SIDES } from "../storage/preferences";
import { readRules } from "../storage/records";
import { gameTitle, sizeName, TOURNAMENT } from "../text/names";
import { words } from "../text/words";
import { byId, html } from "../ui/dom";
import { type Choice, choiceGroup, showSheet } from "../ui/sheet";
import { customForm } from "./custom";
import { pictureOfRules } from "./example";

/** By kind: rules text in standard form, and any Swap2. */
const READY_MADE = [
  "renju",
  TOURNAMENT,
  "4x4-4",
  "5x5-4",
  "3x3-3-misere",
  "6x6-4-3p",
  "9x7-4-gravity-3p",
  "10x8-4-gravity-4p",
  "19x19-5",
  "15x15-5-exact",
];

/** Choosing the game in play leaves it as it is. */
function gameChoice({ address }: Context, kind: string, label: string, picture?: Element): Choice {
  const isChosen = kind === address.subject.kind;
  return {
    ...{
      label,
      isChosen,
      description: { renju: words.gamesSheet.renju, [TOURNAMENT]: words.gamesSheet.tournament }[kind],
      picture: picture ?? pictureOfRules(readRules(kind)),
    },
    choose: () => isChosen || address.subject.pickGame(kind),
  };
}

/** One of a few games that a place offers. Choosing the one on show picks it afresh. */
function someGame(context: Context, kind: string): Choice {
  const rules = readRules(kind);
  const game = mainGameOf(rules);
  const choice = gameChoice(context, kind, gameTitle(rules), game && EMBLEMS[game]());
  return { ...choice, description: undefined, choose: () => context.address.subject.pickGame(kind) };
}

export function games(context: Context): void {
  const choices = context.address.subject.games?.map((kind) => someGame(context, kind));
  if (choices) showSheet(words.gamesSheet.title, choiceGroup("tiles", choices));
  else everyGame(context);
}

function everyGame(context: Context): void {
  const { rules } = context.address.subject;
  const mainGames = MAIN_GAMES.map((game) => {
    const text = game === mainGameOf(rules) ? rules.text : rulesOfTile(game, context.preferences.settings);
    return gameChoice(context, text, words.game.tiles[game], EMBLEMS[game]());
  });
  const labels: Record<string, string> = words.gamesSheet.labels;
  const readyMade = READY_MADE.map((kind) =>
    gameChoice(context, kind, labels[kind] ?? gameTitle(readRules(kind), kind)),
  );
  const areTilesFolded = byId("tiles").offsetParent === null;
  showSheet(
    words.gamesSheet.title,
    areTilesFolded && choiceGroup("tiles", mainGames),
    ...(areTilesFolded && mainGameOf(rules) === "triple-t"
      ? [html("h3", {}, words.gamesSheet.size), sizes(context)]
      : []),
    html("h3", {}, words.gamesSheet.readyMade),
    choiceGroup("tiles", readyMade),
    html("h3", {}, words.custom.title),
    customForm(context),
  ).classList.add("wide");
}

function sizes(context: Context): HTMLElement {
  const choices = TRIPLE_T_SIDES.map((side): Choice => {
    const choice = gameChoice(context, tripleT(side), sizeName({ cols: side, rows: side }));
    const choose = (): void => {
      context.preferences.changeSettings({ tripleTSide: side });
      choice.choose();
    };
    return { ...choice, choose };
  });
  return choiceGroup("tiles", choices);
}

export function size(context: Context): void {
  showSheet(words.gamesSheet.size, sizes(context));
}
