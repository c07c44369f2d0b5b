// The form for a custom game, with a picture of its board. It writes rules text, and starts only what
// the rules accept. It knows their limits so that it can speak of its fields, not of that text.

import type { Context } from "../context";
import type { Rules } from "../core";
import { attempt } from "../storage/local";
import { readRules } from "../storage/records";
import { errorText } from "../text/causes";
import { gameTitle } from "../text/names";
import { words } from "../text/words";
import { stepButton } from "../ui/buttons";
import { fill, html, write } from "../ui/dom";
import { checkbox, Feedback, field, form, option } from "../ui/form";
import { closeSheet } from "../ui/sheet";
import { pictureOfRules } from "./example";

const FIRST_OFFER = "6x5-4";

/** A number, between buttons that change it. */
function stepper(label: string, value: number, min: number, max: number): [HTMLElement, HTMLInputElement] {
  const input = html("input", { type: "number", inputmode: "numeric", value, min, max });
  const step = (by: number) => (): void => {
    input.stepUp(by);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const buttons = [
    stepButton(["−"], step(-1), words.custom.fewer(label)),
    stepButton(["+"], step(1), words.custom.more(label)),
  ];
  // The arrow keys do the same in the field.
  for (const button of buttons) button.tabIndex = -1;
  return [field(label, html("div", { class: "stepper" }, buttons[0], input, buttons[1]), input), input];
}

export function customForm({ address, preferences }: Context): HTMLElement {
  const last = attempt(() => readRules(preferences.settings.custom)) ?? readRules(FIRST_OFFER);
  const [colsField, cols] = stepper(words.custom.columns, last.cols, 3, 26);
  const [rowsField, rows] = stepper(words.custom.rows, last.rows, 3, 26);
  const [lengthField, length] = stepper(words.custom.length, last.length, 3, 26);
  const [playersField, players] = stepper(words.custom.players, last.marks.length, 2, 4);
  const goal = html(
    "select",
    {},
    ...Object.entries(words.custom.goals).map(([text, label]) => option(text, label)),
  );
  goal.value = `${last.goal === "line" ? "" : `-${last.goal}`}${last.misere ? "-misere" : ""}`;
  let hasGravity = last.gravity;
  const gravity = checkbox(words.custom.gravity, hasGravity, (isOn) => {
    hasGravity = isOn;
    preview();
  });
  const [board, caption] = [html("div"), html("figcaption", { "aria-live": "polite" })];
  const feedback = new Feedback();

  /** The rules, or why there are none. */
  function read(): Rules | string {
    const numbers = [cols, rows, length, players].map(({ valueAsNumber }) => valueAsNumber);
    if (numbers.some((number) => !Number.isInteger(number) || number < 0)) return words.custom.notWhole;
    const [across, down, line, count = 0] = numbers;
    if (count < 2 || count > 4) return words.custom.playerCount;
    if (count > 2 && goal.value.endsWith("-misere")) return words.custom.misereIsForTwo;
    try {
      return readRules(`${across}x${down}-${line}${hasGravity ? "-gravity" : ""}${goal.value}-${count}p`);
    } catch (error) {
      return words.failures.game(errorText(error));
    }
  }

  function preview(): void {
    const rules = read();
    board.classList.toggle("stale", typeof rules === "string");
    write(caption, typeof rules === "string" ? "" : gameTitle(rules));
    feedback.say(typeof rules === "string" && Feedback.fault(rules));
    if (typeof rules !== "string") fill(board, pictureOfRules(rules));
  }

  function start(): void {
    const rules = read();
    if (typeof rules === "string") return;
    preferences.changeSettings({ custom: rules.text });
    closeSheet();
    address.subject.pickGame(rules.text);
  }

  const element = form(
    start,
    html("figure", {}, board, caption, feedback.element),
    ...[colsField, rowsField, lengthField, playersField],
    ...[field(words.custom.goal, goal), gravity, html("button", { class: "main" }, words.custom.start)].map(
      (part) => html("div", { class: "whole" }, part),
    ),
  );
  element.className = "custom";
  element.addEventListener("input", preview);
  preview();
  return element;
}
