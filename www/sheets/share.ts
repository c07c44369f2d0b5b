// Sends the position as a link or as a picture. Neither has the players' names.
import type { Context } from "../context";
import { pictureOf } from "../play/views/picture";
import type { Subject } from "../subject";
import { gameTitle, sideName } from "../text/en/names";
import { statusText } from "../text/en/page";
import { shareText } from "../text/en/sheets";
import { button, html } from "../ui/dom";
import { download } from "../ui/download";
import { Feedback } from "../ui/form";
import { showSheet } from "../ui/sheet";
import { addressOf, linkTools, send } from "./link-tools";
import { paintPoster } from "./poster";

function caption({ position, rules }: Subject): string {
  const winner = position.winner();
  if (position.status() === "playing") return statusText.toMove(sideName(position.turn(), rules));
  return winner ? statusText.wins(sideName(winner, rules)) : statusText.draw();
}

/** The picture is made at once, since the share sheet must open during the click that asks for it. */
function pictureTools(game: Subject, showsSquare: boolean, feedback: Feedback): HTMLElement {
  const [canvas, preview] = [html("canvas"), html("img", { alt: shareText.picture })];
  const buttons = html("div");
  const drawing = pictureOf(game.position, showsSquare);
  const fail = (): void => feedback.fail(shareText.noPicture);
  function offer(blob: Blob): void {
    preview.src = canvas.toDataURL();
    const file = new File([blob], "in-a-row.png", { type: blob.type });
    const [files, save] = [[file], () => download(file)];
    if (navigator.canShare?.({ files }))
      buttons.append(button(shareText.sendPicture, () => send({ files }, save)));
    buttons.append(button(shareText.savePicture, save));
  }
  paintPoster(
    canvas,
    drawing,
    caption(game),
    `${gameTitle(game.rules, game.kind)} · ${shareText.brand}`,
  ).then(() => canvas.toBlob((blob) => (blob ? offer(blob) : fail())), fail);
  return html("div", { class: "poster" }, preview, buttons);
}

export function share({ address, preferences }: Context): void {
  const game = address.subject;
  const { hash, isPartial } = game.link();
  const offer =
    { puzzles: shareText.offerPuzzle, analyse: shareText.offerAnalysis, live: shareText.offerLive }[
      address.place as string
    ] ?? shareText.offer;
  const feedback = new Feedback();
  showSheet(
    shareText.title,
    html("small", {}, isPartial ? shareText.offerLine : offer),
    ...linkTools(addressOf(hash), feedback),
    feedback.element,
    pictureTools(game, preferences.settings.square, feedback),
  );
}
