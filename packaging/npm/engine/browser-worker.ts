import { download } from "../../../www/engine/download";
import { browserPort, serve } from "../../../www/engine/serve";
import { LOCATIONS } from "./files";

serve(browserPort(), { ...LOCATIONS, read: download });
