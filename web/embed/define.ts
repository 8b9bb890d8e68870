// Defines the elements, and upgrades the blocks that the script's tag names.
import { PlaygroundElement } from "./element.js";
import type { Settings } from "./settings.js";
import { upgradeBlocks } from "./upgrade.js";

/** An element that is one view, without the code. */
const standingAlone = (view: string) =>
  class extends PlaygroundElement {
    protected override get settings(): Settings {
      return { ...super.settings, views: [view], showsCode: false, autorun: true };
    }
  };

// A second copy of the script, from another address, leaves the page to the first.
if (!customElements.get("tracelab-playground")) {
  customElements.define("tracelab-playground", PlaygroundElement);
  customElements.define("tracelab-cache-simulator", standingAlone("simulator"));
  customElements.define("tracelab-graph-viewer", standingAlone("graph"));
  customElements.define("tracelab-loop-unroller", standingAlone("unroller"));

  for (const script of document.scripts) {
    const selector = script.dataset.upgrade;
    if (selector && script.src === import.meta.url) upgradeBlocks(selector, script);
  }
}
