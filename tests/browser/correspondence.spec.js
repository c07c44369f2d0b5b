// Invite where there is no server: a link for each move.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "./friends.js";
import { root, startHost } from "./host.js";
import { X_WINS } from "./player.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const host = await startHost();
    await use(host.url);
    host.stop();
  },
});

/** Resolves to the link that sends the move. */
async function moveAndSend(friend, cell) {
  await friend.move(cell);
  let link;
  await friend.inSheet("Send your move", async () => {
    link = await friend.sheet.getByLabel("Link", { exact: true }).inputValue();
  });
  return link;
}

test("two people play by links, each keeps their side, and no request fails", async ({ site, person }) => {
  const people = [await person(site), await person(site)];
  const failed = [];
  for (const { page } of people) {
    page.on("requestfailed", (request) => failed.push(request.url()));
    page.on("response", (response) => response.ok() || failed.push(response.url()));
  }
  const [ada, bo] = people;
  await ada.open();
  await ada.press("Invite");
  await expect(ada.note).toContainText("send it to your friend");
  await expect(ada.button("Invite")).toHaveAttribute("aria-pressed", "true");
  const links = [];
  for (const [ply, cell] of X_WINS.entries()) {
    const [mover, other] = [people[ply % 2], people[1 - (ply % 2)]];
    links.push(await moveAndSend(mover, cell));
    // A sender who opens their own link, or presses on, doesn't move for the friend.
    await mover.visit(links.at(-1));
    await mover.play(8);
    await expect(mover.note).toHaveText(ply < 4 ? "It is not your turn." : "The game is over.");
    await other.visit(links.at(-1));
    await other.expectPieces(ply + 1);
    if (ply < 4) await expect(other.button("Hint")).toBeDisabled();
  }
  await expect(ada.status).toHaveText("You win!");
  await expect(bo.status).toHaveText("Friend wins");
  await expect(bo.button("Send your move")).toBeHidden();
  await bo.visit(links[0]);
  await expect(bo.note).toContainText("moved on");
  for (const one of people) await one.expectListed(1);
  await bo.expectScore(1, 0);
  expect(failed).toEqual([]);

  // Whoever asks to play again starts.
  await bo.press("Play again");
  await ada.visit(await moveAndSend(bo, 4));
  await ada.move(0);
  await ada.expectScore(0, 1);
});

test("two games that open alike stay apart, and neither gives up its friend's seat", async ({
  site,
  person,
}) => {
  const [ada, bo, cy] = [await (await person(site)).open(), await person(site), await person(site)];
  await ada.press("Invite");
  await expect(ada.note).toContainText("send it to your friend");
  await ada.pickGame("Connect Four");
  await bo.visit(await moveAndSend(ada, 3));
  await ada.press("Together");
  await ada.expectSeats("human", "human");
  await ada.expectPieces(0);
  await ada.press("Invite");
  await moveAndSend(ada, 3);
  // The address bar has the same link.
  await cy.visit(ada.page.url());

  await ada.visit(await moveAndSend(bo, 0));
  await ada.expectBoard("connect-four/41");
  await ada.visit(await moveAndSend(cy, 6));
  await ada.expectBoard("connect-four/47");
  await ada.expectSeats("human", "friend");
  await ada.expectListed(2);
  await ada.pickGame("Gomoku");
  await ada.expectSeats("human", "human");
});

test("three people pass one game round", async ({ site, person }) => {
  const people = [await (await person(site)).open("#5x5-4-3p"), await person(site), await person(site)];
  await people[0].press("Invite");
  for (let ply = 0; ply < 4; ply++)
    await people[(ply + 1) % 3].visit(await moveAndSend(people[ply % 3], ply));
  await people[1].expectSeats("friend", "human", "friend");
  await expect(people[0].status).toHaveText("O to move");
});

test("the one file plays by links too, and a live link says that it can't be opened", async ({
  site,
  person,
}) => {
  const file = await (await person(pathToFileURL(join(root, "dist", "inarow.html")).href)).open();
  await file.press("Invite");
  const bo = await (await person(site)).visit(site + (await moveAndSend(file, 4)));
  await expect(bo.status).toHaveText("Your move");
  for (const { page, url, status } of [file, bo]) {
    await page.goto(`${url}#live/${"a".repeat(24)}`);
    await expect(status).toHaveText("No live play here");
  }
});
