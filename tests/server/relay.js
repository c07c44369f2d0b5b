// A stretch of network that a test can break, between a client and a port on loopback.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function startRelay(port) {
  const pairs = new Set();
  let isSilent = false;
  const relay = {
    /** The connections that are open lose all that is sent on them from now on, and never close. */
    silence() {
      isSilent = true;
      for (const pair of pairs) pair.isLost = true;
    },
    mend() {
      isSilent = false;
    },
    stop() {
      server.close();
      for (const { ends } of pairs) for (const end of ends) end.destroy();
    },
  };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    const pair = { ends: [near, far], isLost: isSilent };
    pairs.add(pair);
    near.on("data", (data) => pair.isLost || far.write(data));
    far.on("data", (data) => pair.isLost || near.write(data));
    for (const end of pair.ends) {
      end.on("error", () => {});
      end.on("close", () => pair.isLost || (end === near ? far : near).end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  relay.port = server.address().port;
  return relay;
}
