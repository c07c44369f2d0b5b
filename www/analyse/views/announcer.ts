// Tells of each step and change: in words for a screen reader, and with a sound.
import type { Context } from "../../context";
import type { Position } from "../../core";
import { lookOf } from "../../look";
import { lastMoveText } from "../../text/position";
import { words } from "../../text/words";
import { html, write } from "../../ui/dom";
import { playSound } from "../../ui/sound";
import type { Workspace } from "../workspace";
import type { View } from "./view";

function stepText(position: Position): string {
  const played = lastMoveText(position);
  return played ? words.analyse.move(position.moves().length, played) : words.analyse.start;
}

export function announcerView(workspace: Workspace, { preferences }: Context): View {
  const element = html("p", { class: "visually-hidden", "aria-live": "polite" });
  let [before, { outline }] = [workspace.position, workspace.analysis];

  function draw(): void {
    const { position, analysis, lesson } = workspace;
    if (position.record() === before.record() && analysis.outline === outline) return;
    const { edit, node, rules } = analysis;
    const change = analysis.outline !== outline && edit && edit !== "move" && words.analyse.edits[edit];
    write(element, [change, stepText(position), !lesson && node.comment].filter(Boolean).join(". "));

    const moves = position.moves().length - before.moves().length;
    if (Math.abs(moves) === 1 && !preferences.settings.muted && !document.hidden)
      playSound(moves > 0 ? lookOf(rules) : "back");
    [before, outline] = [position, analysis.outline];
  }

  return { element, draw };
}
