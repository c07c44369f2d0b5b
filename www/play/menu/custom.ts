// The menu's form for a custom game. It only writes rules text, and the rules say whether that is valid.
import type { Rules } from "../../core";
import { attempt } from "../../storage/local";
import { replay } from "../../storage/records";
import { customText } from "../../text/en/menu";
import { checkbox, html, option } from "../../ui/dom";
import { Feedback, field, form, row, type Section, section } from "../../ui/section";
import type { SettingsOwner } from "../context";
import type { Session } from "../session";

export function customSection(session: Session, preferences: SettingsOwner, close: () => void): Section {
  const size = (): HTMLInputElement => html("input", { type: "number", min: 3, max: 26 });
  const [cols, rows, length] = [size(), size(), size()];
  const players = html("select", {}, ...[2, 3, 4].map((count) => option(count, `${count}`)));
  const goals = [
    option("", customText.line),
    option("-exact", customText.exact),
    option("-points", customText.points),
  ];
  const goal = html("select", {}, ...goals);
  const feedback = new Feedback();
  const [gravityLabel, gravity] = checkbox(customText.gravity, () => feedback.say());
  const [misereLabel, misere] = checkbox(customText.misere, () => feedback.say());

  async function start(): Promise<void> {
    if (
      [cols, rows, length].some(({ valueAsNumber }) => !Number.isInteger(valueAsNumber) || valueAsNumber < 0)
    ) {
      return feedback.fail(customText.notWhole);
    }
    const board = `${cols.valueAsNumber}x${rows.valueAsNumber}-${length.valueAsNumber}`;
    const options = `${gravity.checked ? "-gravity" : ""}${goal.value}${misere.checked ? "-misere" : ""}`;
    const custom = `${board}${options}-${players.value}p`;
    try {
      await session.pickGame(custom);
      preferences.changeSettings({ custom });
      close();
    } catch (error) {
      feedback.fail(customText.unplayable((error as Error).message));
    }
  }

  function fill(rules: Rules): void {
    cols.valueAsNumber = rules.cols;
    rows.valueAsNumber = rules.rows;
    length.valueAsNumber = rules.length;
    players.value = `${rules.marks.length}`;
    goal.value = rules.goal === "exact" || rules.goal === "points" ? `-${rules.goal}` : "";
    gravity.checked = rules.gravity;
    misere.checked = rules.misere;
  }

  return {
    element: section(
      customText.title,
      form(
        start,
        row(field(customText.columns, cols), field(customText.rows, rows), field(customText.length, length)),
        row(field(customText.goal, goal), field(customText.players, players)),
        misereLabel,
        row(gravityLabel, html("button", {}, customText.start)),
      ),
      feedback.element,
    ),
    open(): void {
      fill(attempt(() => replay(preferences.settings.custom, (game) => game.rules())) ?? session.game.rules);
      feedback.say();
    },
  };
}
