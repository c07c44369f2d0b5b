// Analyse: opens what the address asks for, and keeps the views of that workspace on the page.
import type { Entry } from "../../address";
import type { Context } from "../../context";
import { loadCrate } from "../../records/crate";
import { byId } from "../../ui/dom";
import { Opener } from "../opener";
import { type WorkspaceView, workspaceView } from "./workspace";

/** `goToBoard` leaves for Play. */
export async function showAnalyse(
  context: Context,
  goToBoard: () => void,
): Promise<{ open(entry: Entry): void }> {
  const { address, preferences, alerts } = context;
  const [store] = await Promise.all([context.analyses(), loadCrate()]);
  const opener = new Opener(context, store);
  let view: WorkspaceView | undefined;

  /** The page has one grid of cells at a time, so the views leave it with the place. */
  function draw(): void {
    const { workspace } = opener;
    const isShown = workspace && address.place === "analyse";
    if (!isShown || workspace !== view?.workspace) view?.element.remove();
    if (!isShown) return;
    if (workspace !== view?.workspace) view = workspaceView(workspace, context, goToBoard);
    const isNew = !view.element.isConnected;
    if (isNew) byId("analyse").append(view.element);
    view.draw();
    if (isNew) view.catchFocus();
  }

  const followSight = (): void => opener.setOutOfSight(document.hidden || address.place !== "analyse");
  opener.subscribe(draw);
  address.followPlace("analyse", opener);
  address.subscribe((visit) => {
    if (!visit || address.place === "analyse") return;
    followSight();
    draw();
  });
  document.addEventListener("visibilitychange", followSight);
  for (const owner of [preferences, alerts]) owner.subscribe(() => opener.workspace?.update());
  // It comes before the board's own listener, since both have a use for the arrow keys.
  addEventListener("keydown", (event) => view?.element.isConnected && view.onKey(event), { capture: true });
  return {
    open(entry): void {
      opener.open(entry);
      followSight();
    },
  };
}
