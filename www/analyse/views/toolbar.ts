// The tools of the analysis board.

import type { Context } from "../../context";
import { askForRecord } from "../../records/open";
import { askToSave } from "../../records/save";
import { words } from "../../text/words";
import { setAvailable } from "../../ui/buttons";
import { button, html, update } from "../../ui/dom";
import { icon, lineIcon } from "../../ui/icons";
import { playFrom } from "../practice";
import type { Workspace } from "../workspace";
import type { View } from "./view";

const PATHS = {
  threats: "M12 3 2 20h20zM12 10v4M12 17v.1",
  setUp: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  open: "M3 6h6l2 2h10v11H3z",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
};

interface Tool {
  readonly picture: SVGElement;
  readonly label: string;
  readonly opensDialog?: boolean;
  act(): void;
  isAvailable(): boolean;
  isOn?(): boolean;
}

function toolsOf(workspace: Workspace, context: Context, goToBoard: () => void): Tool[] {
  const { preferences } = context;
  const { analysis } = workspace;
  const isExploring = (): boolean => !workspace.editor;
  const isReviewed = (): boolean => analysis.reviewed !== undefined;

  function playableRecord(): string | undefined {
    const { editor, position } = workspace;
    const check = editor?.check;
    if (check) return check.kind === "playable" ? check.record : undefined;
    return position.status() === "playing" ? position.record() : undefined;
  }

  return [
    {
      picture: icon("graph"),
      label: words.analyse.review,
      act: () => workspace.showReview(!isReviewed()),
      isAvailable: () => isExploring() && analysis.outline.mainLine.length > 1,
      isOn: isReviewed,
    },
    {
      picture: lineIcon(PATHS.threats),
      label: words.analyse.threats,
      act: () => preferences.changeSettings({ threats: !preferences.settings.threats }),
      isAvailable: isExploring,
      isOn: () => preferences.settings.threats,
    },
    {
      picture: lineIcon(PATHS.setUp),
      label: words.analyse.setUp,
      act: () => (workspace.editor ? workspace.endSetup() : workspace.beginSetup()),
      isAvailable: () => true,
      isOn: () => !isExploring(),
    },
    {
      picture: icon("resume"),
      label: words.analyse.playFromHere,
      act: () => playFrom(context.session, playableRecord() ?? "").then(goToBoard),
      isAvailable: () => playableRecord() !== undefined,
    },
    {
      picture: lineIcon(PATHS.open),
      label: words.analyse.open,
      opensDialog: true,
      act: () => askForRecord(context),
      isAvailable: isExploring,
    },
    {
      picture: lineIcon(PATHS.save),
      label: words.analyse.save,
      opensDialog: true,
      act: () => askToSave(analysis.saved),
      isAvailable: isExploring,
    },
  ];
}

export function toolbarView(workspace: Workspace, context: Context, goToBoard: () => void): View {
  const tools = toolsOf(workspace, context, goToBoard).map((tool) => {
    const act = (): unknown => tool.isAvailable() && tool.act();
    return {
      tool,
      control: button([tool.picture, tool.label], act, { "aria-haspopup": tool.opensDialog && "dialog" }),
    };
  });
  const element = html(
    "div",
    { class: "tools", role: "group", "aria-label": words.analyse.tools },
    ...tools.map(({ control }) => control),
  );

  function draw(): void {
    for (const { tool, control } of tools) {
      setAvailable(control, tool.isAvailable());
      update(control, { "aria-pressed": tool.isOn && `${tool.isOn()}` });
    }
  }

  return { element, draw };
}
