// The page's worker.
import { download } from "./download";
import { browserPort, serve } from "./serve";

serve(browserPort(), {
  vector: new URL("../../build/engine/inarow_bg.wasm", import.meta.url),
  scalar: new URL("../../build/scalar/scalar_bg.wasm", import.meta.url),
  data: (name) => new URL(`../../assets/${name}`, import.meta.url),
  read: download,
});
