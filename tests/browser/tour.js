// A visit to every place and dialog, in any language.
import { expect } from "@playwright/test";

/** `look(name)` is called at each stop. `player` is at a site with a server, and `words` are those of its language. */
export async function tour(player, words, look) {
  const { page } = player;
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const shows = (text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  async function dialog(name, opener) {
    await (typeof opener === "string" ? press(opener) : opener.click());
    await expect(player.sheet).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
  }

  await player.open();
  await look("first visit");
  await dialog("games", page.locator("#folded-tiles:visible, #tiles > :last-child:visible"));
  await dialog("seat", page.locator("#players .seat").last());
  await dialog("starter", page.locator("#options button").first());
  await dialog("settings", words.header.settings);
  await dialog("share", words.header.share);
  for (const game of [
    "connect-four//human,beginner",
    "gomoku",
    "triple-t",
    "fifteen",
    "9x7-4-gravity-3p",
    "5x5-4-exact-misere",
    "renju/h8i9",
  ]) {
    await player.open(`#${game}`);
    await look(game);
  }
  await dialog("how to play", page.locator("#aim"));
  await player.open("#ultimate/e5d4");
  await player.play(80);
  await look("a refused move");
  await player.open("#15x15-5-exact/h8i9j7/human,human/swap2");
  await shows(words.swap2.choice.two);
  await look("Swap2");
  await player.open("#tic-tac-toe/a3b2c1c3/human,best");
  await press(words.play.hint);
  await page.getByLabel(words.values.show).check();
  await expect(page.locator(".value")).toHaveCount(5);
  await look("hint");
  await player.open("#gomoku/h8h8");
  await shows(words.causes.occupied);
  await look("a bad link");
  await player.open("#connect-four/474343/human,easy");
  await player.play(3);
  await shows(words.status.youWin);
  await look("won");

  await page.locator("#review").click();
  await shows(words.review.findBetter);
  await look("review");
  await press(words.review.findBetter);
  await look("a better move");
  await player.open("#analyse/tic-tac-toe/b2b3");
  await expect(page.locator(".worth")).toHaveCount(3);
  await look("analysis");
  await dialog("save", words.analyse.save);
  await press(words.analyse.open);
  await player.sheet.getByRole("textbox").fill("(;SZ[15];B[hh];W[h");
  await page.keyboard.press("Enter");
  await shows(words.recordCauses["unclosed-value"]);
  await look("a bad record");
  await page.keyboard.press("Escape");
  await press(words.analyse.setUp);
  await look("set-up");

  await page.goto(`${player.url}#games`);
  await expect(player.myGames).toHaveAttribute("aria-busy", "false");
  await look("my games");
  await player.open("#puzzles/connect-four");
  await shows(words.puzzles.skip);
  await look("puzzle");
  await player.open("#puzzles/tic-tac-toe/a3");
  await player.expectBoard("tic-tac-toe/a3");
  await player.play(1);
  await shows(words.solving.wrong.loses);
  await look("a wrong answer");
  for (const [link, text] of [
    ["puzzles/mistakes", words.puzzleNotices.kinds["no-mistakes"].heading],
    ["lessons", words.lesson.intro],
    ["lessons/fouls", words.lessons.fouls.title],
    ["lessons/how-the-computer-thinks", words.thinking.pages.tree.heading],
  ]) {
    await page.goto(`${player.url}#${link}`);
    await shows(text);
    await look(link);
  }
  for (let turns = 0; turns < 3; turns++) await press(words.thinking.next);
  await look("alpha-beta");

  await player.open("#tic-tac-toe");
  await dialog("invitation", words.play.modes.invite);
  await look("waiting");
  const friend = await (await page.context().browser().newContext()).newPage();
  await friend.goto(page.url());
  await expect(page.locator('[data-presence="connected"]')).toHaveCount(2);
  await look("live");
  await friend.getByRole("button", { name: "Offer draw" }).click();
  await shows(words.liveButtons.decline);
  await look("an offer");
  await press(words.liveButtons.accept);
  await shows(words.liveButtons.rematch);
  await look("a live game's end");
  await friend.context().close();
  await page.goto(`${player.url}#live/${"a".repeat(24)}`);
  await shows(words.liveStatus.failures.expired);
  await look("expired");
}

/** The texts that are clipped, end in an ellipsis, or reach out of their button or the screen. It runs in the page. */
export function findCutOff() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const cutOff = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (
      !data.trim() ||
      parentElement.closest("svg") ||
      !parentElement.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const slack = Number.parseFloat(getComputedStyle(parentElement).fontSize) / 2;
    let [across, down, isCut] = [true, true, false];
    for (let holder = parentElement; holder; holder = holder.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(holder);
      if (clipPath !== "none") [across, down, isCut] = [false, false, false];
      // What can be scrolled to is not cut off.
      across &&= overflowX !== "auto" || holder.scrollHeight > holder.clientHeight;
      down &&= overflowY !== "auto" || (holder.id === "message" && parentElement.closest("#note") !== null);
      const { left, right, top, bottom } = holder.getBoundingClientRect();
      const isEdge = holder.matches("button, a, .card, html");
      if (across && (isEdge || overflowX !== "visible"))
        isCut ||= box.left < left - 1 || box.right > right + 1;
      if (down && (overflowY !== "visible" || holder.matches("button")))
        isCut ||= box.top < top - slack || box.bottom > bottom + slack;
    }
    if (isCut) cutOff.push(data);
  }
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of scope.querySelectorAll("input[placeholder], select")) {
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const text = field.selectedOptions?.[0]?.label ?? (field.value ? "" : field.placeholder);
    ruler.font = getComputedStyle(field, field.placeholder && "::placeholder").font;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (field.checkVisibility() && ruler.measureText(text).width > room + 1) cutOff.push(text);
  }
  return cutOff;
}
