// Sends the position as a link or as a picture. Neither has the players' names.
import type { Context } from "../context";
import { pictureOf } from "../play/views/picture";
import type { Subject } from "../subject";
import { gameTitle } from "../text/names";
import { statusText } from "../text/position";
import { words } from "../text/words";
import { button, html } from "../ui/dom";
import { download } from "../ui/download";
import { Feedback } from "../ui/form";
import { showSheet } from "../ui/sheet";
import { addressOf, linkTools, send } from "./link-tools";
import { paintPoster } from "./poster";

/** The picture is made at once, since the share sheet must open during the click that asks for it. */
function pictureTools(game: Subject, showsSquare: boolean, feedback: Feedback): HTMLElement {
  const [canvas, preview] = [html("canvas"), html("img", { alt: words.share.picture })];
  const buttons = html("div");
  const drawing = pictureOf(game.position, showsSquare);
  const fail = (): void => feedback.fail(words.share.noPicture);
  function offer(blob: Blob): void {
    preview.src = canvas.toDataURL();
    const file = new File([blob], "in-a-row.png", { type: blob.type });
    const [files, save] = [[file], () => download(file)];
    if (navigator.canShare?.({ files }))
      buttons.append(button(words.share.sendPicture, () => send({ files }, save)));
    buttons.append(button(words.share.savePicture, save));
  }
  paintPoster(
    canvas,
    drawing,
    statusText(game.position),
    `${gameTitle(game.rules, game.kind)} · ${words.appName}`,
  ).then(() => canvas.toBlob((blob) => (blob ? offer(blob) : fail())), fail);
  return html("div", { class: "poster" }, preview, buttons);
}

export function share({ address, preferences }: Context): void {
  const game = address.subject;
  const { hash, isPartial } = game.link();
  const offer =
    { puzzles: words.share.offerPuzzle, analyse: words.share.offerAnalysis, live: words.share.offerLive }[
      address.place as string
    ] ?? words.share.offer;
  const feedback = new Feedback();
  showSheet(
    words.share.title,
    html("small", {}, isPartial ? words.share.offerLine : offer),
    ...linkTools(addressOf(hash), feedback),
    feedback.element,
    pictureTools(game, preferences.settings.square, feedback),
  );
}
