// Takes a record that is pasted on the page, or files that are dropped on it, in any place.
import type { Context } from "../context";
import { onDemand } from "../ui/on-demand";

export function acceptRecords(context: Context): void {
  const withOpener = onDemand(() => import("../records/open"), context.alerts, "analysis");

  function take(event: Event, data: DataTransfer | null): void {
    // What a transfer holds can be read only during its event.
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain").trim() ?? ""];
    const isForField = files.length === 0 && (event.target as Element).closest?.("input, textarea, dialog");
    if (isForField || (files.length === 0 && !text)) return;
    event.preventDefault();
    withOpener(({ offerRecords }) => offerRecords(context, files.length > 0 ? files : text));
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
