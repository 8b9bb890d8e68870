// Makes a site's own code blocks live, now and whenever its router brings new ones.
import { css } from "lit";
import { adopt, create } from "./dom.js";
import { PlaygroundElement } from "./element.js";

const TAG = "tracelab-upgraded-block";

/** On screen the block is only a box for the embed. The space above and below stays the site's. */
const styles = css`
  @media screen {
    :host {
      display: block !important; margin-inline: 0 !important; padding: 0 !important; border: 0 !important;
      background: none !important; box-shadow: none !important; color: inherit !important;
    }
    :host([hidden]) { display: none !important; }
    :host::before, :host::after { content: none !important; }
    tracelab-upgraded-block { margin: 0; }
  }
`;

/** Stands in the shadow root of a block, and takes its settings from there. */
class UpgradedBlock extends PlaygroundElement {
  script?: Element;

  protected override get block(): Element {
    return (this.getRootNode() as ShadowRoot).host;
  }

  protected override attribute(name: string): string | null {
    const { block, script } = this;
    const holders = [block, block.querySelector("pre"), block.querySelector("code"), script];
    const holder = holders.find((each) => each?.hasAttribute(`data-${name}`));
    return holder?.getAttribute(`data-${name}`) ?? null;
  }
}

/**
 * A shadow root leaves the page's own tree as Vue or React rendered it, so they can still hydrate
 * and update it. A `pre` cannot have one, and gets a box around it that can.
 */
function hostFor(block: Element): Element {
  if (block.localName === "div") return block;
  const inner = block.localName === "code" ? (block.closest("pre") ?? block) : block;
  const host = create("div");
  host.style.margin = "1em 0";
  inner.replaceWith(host);
  host.append(inner);
  return host;
}

function isLive(element: Element | null): boolean {
  if (!element) return false;
  if (element instanceof PlaygroundElement || element.shadowRoot?.querySelector(TAG)) return true;
  return isLive(element.parentElement);
}

/** `script` holds the settings of the blocks that have none of their own. */
export function upgradeBlocks(selector: string, script: Element): void {
  if (!customElements.get(TAG)) customElements.define(TAG, UpgradedBlock);
  const upgradeAll = () => {
    for (const block of document.querySelectorAll(selector)) {
      if (isLive(block)) continue;
      const root = hostFor(block).attachShadow({ mode: "open" });
      const embed = Object.assign(new UpgradedBlock(), { script });
      embed.append(create("slot"));
      adopt(root, styles);
      root.append(embed);
    }
  };
  upgradeAll();
  new MutationObserver(upgradeAll).observe(document, { childList: true, subtree: true });
}
