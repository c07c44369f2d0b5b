// The dialogs that pick a game: every game, and the size of Triple T.
import type { Context } from "../context";
import { EMBLEMS, MAIN_GAMES, mainGameOf, rulesOfTile, tripleT } from "../play/games";
import { TRIPLE_T_SIDES } from "../storage/preferences";
import { readRules } from "../storage/records";
import { gameTitle, TITLES } from "../text/en/names";
import { customText, moreText, sizeText } from "../text/en/sheets";
import { byId, html } from "../ui/dom";
import { type Choice, choiceGroup, showSheet } from "../ui/sheet";
import { customForm } from "./custom";
import { pictureOfRules } from "./example";

/** Choosing the game in play leaves it as it is. */
function gameChoice({ address }: Context, kind: string, label: string, picture?: Element): Choice {
  const isChosen = kind === address.subject.kind;
  return {
    ...{
      label,
      isChosen,
      description: moreText.descriptions[kind],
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
  if (choices) showSheet(moreText.title, choiceGroup("tiles", choices));
  else everyGame(context);
}

function everyGame(context: Context): void {
  const { rules } = context.address.subject;
  const mainGames = MAIN_GAMES.map((game) => {
    const text = game === mainGameOf(rules) ? rules.text : rulesOfTile(game, context.preferences.settings);
    return gameChoice(context, text, TITLES[game], EMBLEMS[game]());
  });
  const readyMade = Object.entries(moreText.games).map(([text, label]) => gameChoice(context, text, label));
  const areTilesFolded = byId("tiles").offsetParent === null;
  showSheet(
    moreText.title,
    areTilesFolded && choiceGroup("tiles", mainGames),
    ...(areTilesFolded && mainGameOf(rules) === "triple-t"
      ? [html("h3", {}, sizeText.title), sizes(context)]
      : []),
    html("h3", {}, moreText.readyMade),
    choiceGroup("tiles", readyMade),
    html("h3", {}, customText.title),
    customForm(context),
  ).classList.add("wide");
}

function sizes(context: Context): HTMLElement {
  const choices = TRIPLE_T_SIDES.map((side): Choice => {
    const choice = gameChoice(context, tripleT(side), sizeText.size(side));
    const choose = (): void => {
      context.preferences.changeSettings({ tripleTSide: side });
      choice.choose();
    };
    return { ...choice, choose };
  });
  return choiceGroup("tiles", choices);
}

export function size(context: Context): void {
  showSheet(sizeText.title, sizes(context));
}
