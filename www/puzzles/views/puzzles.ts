// Puzzles: opens what the address asks for, and keeps its views on the page.
import "./puzzles.css";
import type { Entry } from "../../address";
import type { Context } from "../../context";
import { finish, THINKING } from "../../lessons/lesson-run";
import { thinkingView } from "../../lessons/thinking/view";
import { lessonScene } from "../../lessons/views/lesson-scene";
import { lessonList } from "../../lessons/views/list";
import { openProgress } from "../../storage/progress";
import { words } from "../../text/words";
import { drawAlerts } from "../../ui/alert-list";
import { byId, html } from "../../ui/dom";
import { type Activity, Trainer } from "../trainer";
import { sectionsView, tilesView } from "./chooser";
import { exerciseView } from "./exercise";
import { noticeView } from "./notice";
import { puzzleScene } from "./puzzle-scene";

/** `goToBoard` leaves for Play. */
export async function showPuzzles(
  context: Context,
  goToBoard: () => void,
): Promise<{ open(entry: Entry): void }> {
  const { address, preferences, alerts } = context;
  const trainer = new Trainer(context, await openProgress(alerts));
  const [sections, tiles, exercise] = [sectionsView(trainer), tilesView(trainer), exerciseView(context)];
  const body = html("div", { class: "puzzle-body" });
  const alertBox = html("div", { class: "alerts", role: "alert" });
  const loading = html("p", { class: "puzzle-loading" }, words.puzzleNotices.loading);
  byId("puzzles").append(tiles.element, sections.element, body, loading, alertBox);
  let drawn: { activity: Activity; parts: readonly HTMLElement[] } | undefined;

  function thinking(): HTMLElement[] {
    const { tree, card } = thinkingView(() => {
      finish(THINKING, trainer.progress);
      trainer.go({ kind: "lessons" });
    });
    return [html("div", { class: "thinking-tree" }, tree), html("div", { class: "thinking-card" }, card)];
  }

  function partsOf({ kind }: Activity): readonly HTMLElement[] {
    if (kind === "puzzle" || kind === "lesson") return exercise.parts;
    // What was there stays until the next has come, so that nothing flashes.
    if (kind === "loading") return drawn?.parts ?? [];
    if (kind === "thinking") return thinking();
    return [kind === "lessons" ? lessonList(trainer) : noticeView(kind, trainer, goToBoard)];
  }

  function catchFocus(): void {
    if (drawn?.parts === exercise.parts) exercise.focusBoard();
    else body.querySelector<HTMLElement>("[tabindex]")?.focus();
  }

  function draw(): void {
    if (address.place !== "puzzles") return;
    const { activity } = trainer;
    const hadFocus = body.contains(document.activeElement);
    if (activity !== drawn?.activity) drawn = { activity, parts: partsOf(activity) };
    if (body.firstChild !== drawn.parts[0]) body.replaceChildren(...drawn.parts);
    loading.hidden = activity.kind !== "loading";
    body.ariaBusy = `${activity.kind === "loading"}`;
    if (activity.kind === "puzzle") exercise.draw(puzzleScene(activity, trainer, address));
    if (activity.kind === "lesson") exercise.draw(lessonScene(activity, trainer));
    sections.draw();
    tiles.draw();
    drawAlerts(alertBox, alerts, catchFocus);
    if (hadFocus && !body.contains(document.activeElement)) catchFocus();
  }

  address.followPlace("puzzles", trainer);
  for (const owner of [trainer, preferences, alerts]) owner.subscribe(draw);
  alerts.subscribe(() => trainer.follow());
  // The page has one grid of cells at a time, so the views leave it with the place.
  address.subscribe(() => address.place === "puzzles" || body.replaceChildren());
  document.addEventListener("visibilitychange", () => document.hidden || trainer.catchUp());
  return { open: (entry) => trainer.visit(entry) };
}
