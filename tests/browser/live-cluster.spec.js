// Whole games through nginx, under a sub-path, on two servers that share a PostgreSQL. One is killed in mid-game.
import { startNginx } from "../server/processes.js";
import { expect, inOrder, playRound, test } from "./friends.js";

test.use({ dialect: "postgres" });
test.skip(!process.env.NGINX_PATH, "nginx is not installed");

async function socketsOf({ url }) {
  return Number(/inarow_sockets (\d+)/.exec(await (await fetch(`${url}api/metrics`)).text())[1]);
}

for (const { rules, count, before, after, end } of [
  { rules: "connect-four", count: 2, before: [0, 1, 0, 1], after: [0, 1, 0], end: "1212121" },
  {
    ...{ rules: "6x6-3-4p", count: 4, before: [0, 6, 12, 18], after: [1, 7, 13, 19, 2] },
    end: "a6a5a4a3b6b5b4b3c6",
  },
]) {
  test(`${count} people play ${rules} to its end, and a server dies under them`, async ({
    serve,
    person,
  }) => {
    const flags = ["--trusted-proxy", "127.0.0.1"];
    const servers = [await serve(flags), await serve(flags)];
    const nginx = await startNginx(servers);
    try {
      const people = [await (await person(nginx.url)).open(`#${rules}`)];
      const link = await people[0].invite();
      expect(link).toContain("/play/#live/");
      while (people.length < count) people.push(await (await person(nginx.url)).visit(link));
      const players = await inOrder(...people);
      // nginx takes the servers in turn for every request, so a reload may land on the other.
      await expect(async () => {
        if (await Promise.all(servers.map(socketsOf)).then((counts) => counts.every(Boolean))) return;
        await fetch(`${nginx.url}api/health`).then(() => Math.random() < 0.5 && fetch(nginx.url));
        await people[0].reload();
        throw new Error("every socket is on one server");
      }).toPass({ intervals: [200] });

      await playRound(players, before);
      await servers[0].stop();
      await playRound(players, after);
      for (const player of players) {
        await expect(player.status).toHaveAttribute("data-result", "X");
        await player.expectBoard(`${rules}/${end}`);
      }
      await expect.poll(() => socketsOf(servers[1])).toBe(count);
      await players[1].expectPresence(...Array(count).fill("connected"));
      await players[1].expectListed(1);
    } finally {
      await nginx.stop();
    }
  });
}
