// Tells of each step and change: in words for a screen reader, and with a sound.
import type { Context } from "../../context";
import { Game, type Position } from "../../core";
import { lookOf } from "../../look";
import { playedText } from "../../text/names";
import { words } from "../../text/words";
import { html, write } from "../../ui/dom";
import { playSound } from "../../ui/sound";
import type { Workspace } from "../workspace";
import type { View } from "./view";

function lastMoveText(position: Position): string {
  const [moves, game] = [position.moves(), Game.fromRecord(position.record())];
  const cell = moves.at(-1);
  if (cell === undefined) return words.analyse.start;
  game.undo();
  return words.analyse.move(moves.length, playedText(game.turn(), position, cell));
}

export function announcerView(workspace: Workspace, { preferences }: Context): View {
  const element = html("p", { class: "visually-hidden", "aria-live": "polite" });
  let [before, { outline }] = [workspace.position, workspace.analysis];

  function draw(): void {
    const { position, analysis, lesson } = workspace;
    if (position.record() === before.record() && analysis.outline === outline) return;
    const { edit, node, rules } = analysis;
    const change = analysis.outline !== outline && edit && edit !== "move" && words.analyse.edits[edit];
    write(element, [change, lastMoveText(position), !lesson && node.comment].filter(Boolean).join(". "));

    const moves = position.moves().length - before.moves().length;
    if (Math.abs(moves) === 1 && !preferences.settings.muted && !document.hidden)
      playSound(moves > 0 ? lookOf(rules) : "back");
    [before, outline] = [position, analysis.outline];
  }

  return { element, draw };
}
